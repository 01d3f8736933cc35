@echo off
rem Installs what is missing, then runs barbu with these arguments.
call "%~dp0uv.cmd" sync --frozen --inexact --no-default-groups --extra fast --compile-bytecode --quiet
if not "%errorlevel%"=="0" exit /b 1
setlocal
set "BARBU_STARTED_AS=%~0"
"%~dp0..\.venv\Scripts\barbu.exe" %*
exit /b %errorlevel%
