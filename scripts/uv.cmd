@echo off
rem Runs uv in the project's folder. The first run installs it into .tools.
setlocal
set "uv=%~dp0..\.tools\bin\uv.exe"
if exist "%uv%" goto run

rem Each is tried, since "python" may be a stub that only points to the Microsoft Store.
set "python=py"
call py -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if "%errorlevel%"=="0" goto fetch
set "python=python"
call python -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if "%errorlevel%"=="0" goto fetch
echo Barbu needs Python 3.11 or later: https://www.python.org/downloads/ 1>&2
exit /b 1

:fetch
call %python% "%~dp0get_uv.py" "%uv%"
if not "%errorlevel%"=="0" exit /b 1

:run
rem Trusts what the machine trusts, as pip does: a school's or an office's network may sign with its own certificate.
if not defined UV_SYSTEM_CERTS set "UV_SYSTEM_CERTS=true"
"%uv%" --project "%~dp0.." %*
exit /b %errorlevel%
