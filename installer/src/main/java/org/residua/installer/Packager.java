package org.residua.installer;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Links a runtime, lays the application out around it, and wraps that for the platform. */
public final class Packager {
  /** Libraries reach most of Java SE by reflection, so it is taken whole. */
  private static final String MODULES =
      "java.se,jdk.accessibility,jdk.charsets,jdk.incubator.vector,jdk.jfr,jdk.localedata,"
          + "jdk.management,jdk.net,jdk.security.auth,jdk.unsupported,jdk.zipfs";

  /** Windows knows by this that a release replaces an earlier one. It must never change. */
  private static final String UPGRADE_CODE = "6f1d3c52-8b0e-4c7a-9a41-2e5d7b90c3f8";

  private final Build build;
  private final String name;

  private Packager(Build build) {
    this.build = build;
    name = build.isLinux() ? "residua" : "Residua";
  }

  /** Takes the repository's root, the version and the platform. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Build build = new Build(Path.of(args[0]), args[1], args[2]);
    build.clearWork();
    new Packager(build).run();
  }

  private void run() throws IOException, InterruptedException {
    linkRuntime();
    Path icon = Icons.of(build);
    List<Object> application = application(icon);
    if (build.isLinux()) {
      packageForLinux(application, icon);
    } else if (build.isWindows()) {
      packageForWindows(application, icon);
    } else {
      add(application, "--mac-package-identifier", "org.residua", "--mac-app-category", "medical");
      jpackage("dmg", build.target(), application);
    }
  }

  /** Two steps, so that the launchers are signed before they are packed. */
  private void packageForWindows(List<Object> application, Path icon)
      throws IOException, InterruptedException {
    add(application, "--add-launcher", "residua-cli=" + build.source("windows/console.properties"));
    add(application, "--java-options", "-Dorg.sqlite.lib.path=$APPDIR/../bin");
    jpackage("app-image", build.work(""), application);
    Path image = build.work(name);
    WindowsSigning.signAllIn(build, image);
    WindowsSigning.signAllIn(build, Libraries.moveDllsToBin(image));

    // jpackage installs for the whole machine, into Program Files, unless it is told otherwise.
    List<Object> msi = new ArrayList<>();
    add(msi, "--app-image", image, "--icon", icon, "--win-upgrade-uuid", UPGRADE_CODE);
    add(msi, "--file-associations", build.source("fcs.properties"));
    add(msi, "--win-menu", "--win-menu-group", name);
    jpackage("msi", build.target(), msi);
    WindowsSigning.signAllIn(build, build.target());
  }

  private void linkRuntime() throws IOException, InterruptedException {
    List<Object> options = new ArrayList<>();
    add(options, "--add-modules", MODULES, "--output", build.work("runtime"));
    add(options, "--no-header-files", "--no-man-pages", "--strip-java-debug-attributes");
    if (!build.isLinux()) {
      add(options, "--generate-cds-archive");
    }
    // Linux distributions swap a JDK's certificate store for their own.
    add(options, "--ignore-modified-runtime");
    build.jdk("jlink", options);
  }

  private List<Object> application(Path icon) throws IOException {
    Path input = build.work("input");
    String mainJar = Libraries.gather(build, input);
    Path jvmOptions =
        Files.copy(build.root().resolve("config/jvm.options"), input.resolve("jvm.options"));
    List<Object> options = new ArrayList<>();
    add(options, "--input", input, "--runtime-image", build.work("runtime"), "--icon", icon);
    add(options, "--main-jar", mainJar, "--main-class", "org.residua.app.Main");
    Files.copy(Libraries.notices(build), input.resolve("THIRD-PARTY-NOTICES.txt"));
    Files.readAllLines(jvmOptions).stream()
        .filter(line -> line.startsWith("-"))
        .forEach(line -> add(options, "--java-options", line));
    return options;
  }

  private void packageForLinux(List<Object> application, Path icon)
      throws IOException, InterruptedException {
    jpackage("app-image", build.work(""), application);
    Path image = build.work(name);
    // The stock launcher searches dpkg's database at every start, and cannot mend a broken locale.
    Path launcher =
        Files.copy(
            build.source("linux/launcher.sh"), image.resolve("bin/residua"), REPLACE_EXISTING);
    Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.copy(build.source("linux/environment.sh"), image.resolve("lib/app/environment.sh"));
    Files.deleteIfExists(image.resolve("lib/libapplauncher.so"));
    StartupCache.record(build, image.resolve("lib"));

    String folder = "residua-" + build.version() + "-linux-" + (build.isArm() ? "arm64" : "x64");
    List<Object> tar = new ArrayList<>();
    add(tar, "--create", "--gzip", "--file", build.target().resolve(folder + ".tar.gz"));
    add(
        tar,
        "--owner=0",
        "--group=0",
        "--mode=go+rX",
        "--transform",
        "s,^residua," + folder + ",S");
    add(tar, "--directory", build.work(""), name);
    build.run("tar", tar);

    // The control file lists its own dependencies: jpackage's are named for the build machine
    // alone.
    List<Object> deb = new ArrayList<>();
    add(deb, "--app-image", image, "--icon", icon, "--resource-dir", build.source("linux"));
    add(deb, "--file-associations", build.source("fcs.properties"), "--linux-shortcut");
    add(deb, "--linux-app-category", "science", "--linux-deb-maintainer", "root@localhost");
    jpackage("deb", build.target(), deb);
  }

  private void jpackage(String type, Path destination, List<Object> options)
      throws IOException, InterruptedException {
    List<Object> all = new ArrayList<>(options);
    add(all, "--type", type, "--dest", destination, "--name", name, "--vendor", "Residua");
    add(all, "--app-version", build.version());
    add(all, "--description", "Screens flow-cytometry files for minimal residual disease in CLL");
    build.jdk("jpackage", all);
  }

  private static void add(List<Object> options, Object... more) {
    Collections.addAll(options, more);
  }
}
