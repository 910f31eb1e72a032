@echo off
rem Starts the viewer that lies beside this script.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -version 2>&1 | findstr /r /c:"version .2[1-9]" /c:"version .[3-9][0-9]" >nul
if errorlevel 1 (
    echo The viewer needs Java 21 or later. Install it, or set JAVA_HOME to it. 1>&2
    exit /b 1
)
"%java%" -jar "%~dp0src2mc-viewer.jar" %*
