@echo off
rem Double-click this file to play. The first time, it sets everything up.
title Voice Host
if not exist "%~dp0script\run.cmd" goto zipped
call "%~dp0script\run.cmd" start %*
if %errorlevel% equ 0 exit /b 0
pause
exit /b 1

:zipped
echo Please unpack the zip file first: right-click it, and choose Extract All.
echo Bitte erst die Zip-Datei entpacken: Rechtsklick, dann Alle extrahieren.
pause
exit /b 1
