@echo off
rem Installs what is missing, a browser included, then runs pytest with these arguments.
setlocal
cd /d "%~dp0.."
rem The tests start hundreds of processes, and each would compile the sources again.
set "PYTHONDONTWRITEBYTECODE="
call scripts\uv.cmd sync --frozen --inexact --all-extras --compile-bytecode --quiet
if not "%errorlevel%"=="0" exit /b 1
.venv\Scripts\python.exe -c "from barbu.bots.levels import wait_for; wait_for('expert')"
.venv\Scripts\python.exe scripts\browser.py
if not "%errorlevel%"=="0" exit /b 1
.venv\Scripts\python.exe -m pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder %*
exit /b %errorlevel%
