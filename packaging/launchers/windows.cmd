@echo off
rem Starts cubingo's server in a window, which stays open if there is an error to read.
title cubingo
if not exist "%~dp0cubingo.exe" (
    echo cubingo.exe is not beside this file. Right-click the zip file, choose Extract All,
    echo and start cubingo from the new folder.
    pause
    exit /b 1
)
"%~dp0cubingo.exe" serve @FLAGS@ || pause
