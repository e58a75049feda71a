package org.residua.app.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The operating system's own file dialogs, which open where the last one ended. */
public final class SystemPicker implements FilePicker {
  private final Window owner;
  private @Nullable File last;

  public SystemPicker(Window owner) {
    this.owner = owner;
  }

  @Override
  public List<Path> files(String title, Filter filter) {
    List<File> files = chooser(title, filter).showOpenMultipleDialog(owner);
    return files == null ? List.of() : files.stream().flatMap(f -> chosen(f).stream()).toList();
  }

  @Override
  public Optional<Path> file(String title, Filter filter) {
    return chosen(chooser(title, filter).showOpenDialog(owner));
  }

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    return chosen(chooser.showDialog(owner));
  }

  @Override
  public Optional<Path> save(String title, String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1);
    FileChooser chooser =
        chooser(title, Filter.of(extension.toUpperCase(Locale.ROOT) + " files", "*." + extension));
    chooser.setInitialFileName(name.replaceAll("[\\p{Cntrl}/\\\\:*?\"<>|]+", " ").strip());
    return chosen(chooser.showSaveDialog(owner));
  }

  private FileChooser chooser(String title, Filter filter) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(start());
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(filter.name(), filter.patterns()),
            new FileChooser.ExtensionFilter("All files", "*"));
    return chooser;
  }

  /** A dialog refuses to open in a folder that has gone, such as an unplugged drive. */
  private @Nullable File start() {
    return last != null && last.isDirectory() ? last : null;
  }

  private Optional<Path> chosen(@Nullable File file) {
    if (file != null) {
      last = file.getParentFile();
    }
    return Optional.ofNullable(file).map(File::toPath);
  }
}
