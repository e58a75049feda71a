@echo off
rem Finds a JDK 25, builds Residua when the build is missing or stale, and runs it.
rem RESIDUA_JAVA_OPTIONS adds options for Java, and RESIDUA_PROFILE names a Maven profile.
setlocal
set "ROOT=%~dp0"
set "TARGET=%~dp0app\target"
set "STAMP=%TARGET%\launcher%RESIDUA_PROFILE%.stamp"

set "JDK="
if defined JAVA_HOME call :try "%JAVA_HOME%"
for /d %%V in ("%ProgramFiles%\*") do for /d %%J in ("%%~V\*jdk*25*" "%%~V\zulu*25*") do call :try "%%~J"
for /d %%J in ("%USERPROFILE%\.jdks\*") do call :try "%%~J"
for /f "delims=" %%J in ('where java 2^>nul') do call :try "%%~dpJ.."
if not defined JDK (
  >&2 echo residua: no JDK 25 found; install one, or set JAVA_HOME to it
  exit /b 1
)

call :fresh && goto run
where mvn >nul 2>nul || (
  >&2 echo residua: Maven ^(mvn^) is needed to build Residua
  exit /b 1
)
if not exist "%TARGET%" mkdir "%TARGET%" || exit /b 1

rem Only one process can hold the lock file open, so a second start waits here.
set "TRIES=0"
:lock
set "BUILT="
2>nul (9>"%TARGET%\launcher.lock" call :build)
set /a TRIES+=1
if not defined BUILT if %TRIES% lss 900 (
  >nul powershell -NoProfile -Command "Start-Sleep 1"
  goto lock
)
if not "%BUILT%"=="yes" (
  >&2 type "%TARGET%\launcher.log"
  >&2 echo residua: the build failed
  exit /b 1
)

:run
for %%J in ("%TARGET%\residua-app-*.jar") do set "JAR=%%~J"
"%JDK%\bin\java" "@%ROOT%config\jvm.options" %RESIDUA_JAVA_OPTIONS% -cp "%JAR%;%TARGET%\lib\*" org.residua.app.Main %*
exit /b %ERRORLEVEL%

:try
if not defined JDK if exist "%~1\bin\java.exe" findstr /b /r "JAVA_VERSION=.25[^0-9]" "%~1\release" >nul 2>nul && set "JDK=%~1"
exit /b 0

:fresh
if not exist "%STAMP%" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:STAMP).LastWriteTime; $files = @(Get-Item README.md, pom.xml, */pom.xml, engine/*/pom.xml) + @(Get-Item docs, */src/main, engine/*/src/main | Get-ChildItem -Recurse); exit @($files | Where-Object LastWriteTime -gt $built).Count"
exit /b %ERRORLEVEL%

:build
set "BUILT=yes"
call :fresh && exit /b 0
set "BUILT=no"
set "JAVA_HOME=%JDK%"
del "%TARGET%\launcher*.stamp" "%TARGET%\residua-app-*.jar" 2>nul
set "PROFILE="
if defined RESIDUA_PROFILE set "PROFILE=-P%RESIDUA_PROFILE%"
if exist "%TARGET%\lib" rmdir /s /q "%TARGET%\lib"
>"%STAMP%.started" echo built
pushd "%ROOT%"
call mvn -B -q -Dquick %PROFILE% package <nul >"%TARGET%\launcher.log" 2>&1 && move /y "%STAMP%.started" "%STAMP%" >nul && set "BUILT=yes"
popd
exit /b 0
