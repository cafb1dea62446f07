@echo off
rem Runs `voice-host ARGS` from this checkout on Windows, after any set-up that is still missing.
setlocal
for %%f in ("%~dp0..") do set "root=%%~ff"
set "python=%root%\.venv\Scripts\python.exe"
if not defined VOICE_HOST_PACKAGES set "VOICE_HOST_PACKAGES=run"
if not exist "%python%" goto find_uv
"%python%" -I "%root%\script\install.py" %VOICE_HOST_PACKAGES% --check 2>nul
if %errorlevel% equ 0 goto run

:find_uv
set "UV_UNMANAGED_INSTALL=%root%\.uv\bin"
set "PATH=%UV_UNMANAGED_INSTALL%;%PATH%"
uv venv --clear --help >nul 2>nul
if %errorlevel% equ 0 goto find_python
>&2 echo voice-host: fetching uv, which installs Python programs.
rem PowerShell 7's module path would stop Windows' own PowerShell from loading its modules.
set "PSModulePath="
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex" <nul >&2
uv venv --clear --help >nul 2>nul
if %errorlevel% neq 0 goto failed

:find_python
if not exist "%python%" goto make_environment
"%python%" -V >nul 2>nul
if %errorlevel% equ 0 goto install

:make_environment
rem Python for x86 even on ARM, for which the speech libraries are not built.
uv venv --clear --seed --link-mode copy --no-project --python cpython-3.12-windows-x86_64-none "%root%\.venv" <nul >&2
if %errorlevel% neq 0 goto failed

:install
if exist "%SystemRoot%\System32\msvcp140.dll" goto packages
>&2 echo voice-host: the speech libraries need Microsoft's Visual C++ runtime. Installing it.
winget install --exact --source winget --id Microsoft.VCRedist.2015+.x64 >&2

:packages
"%python%" -I "%root%\script\install.py" %VOICE_HOST_PACKAGES% <nul >&2
if %errorlevel% neq 0 exit /b 1

:run
"%python%" -P -m voice_host %*
exit /b %errorlevel%

:failed
>&2 echo voice-host: set-up failed. The first run needs the network: check the connection, and run this again.
exit /b 1
