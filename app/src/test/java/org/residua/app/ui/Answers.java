package org.residua.app.ui;

import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.residua.app.ui.shell.FilePicker;

/** Answers file dialogs in turn, with what a test has lined up. */
final class Answers implements FilePicker {
  private final Deque<List<Path>> answers = new ConcurrentLinkedDeque<>();

  void add(List<Path> files) {
    answers.add(files);
  }

  @Override
  public List<Path> files(String title, Filter filter) {
    return answers.remove();
  }

  @Override
  public Optional<Path> file(String title, Filter filter) {
    return answers.remove().stream().findFirst();
  }

  @Override
  public Optional<Path> folder(String title) {
    return answers.remove().stream().findFirst();
  }

  @Override
  public Optional<Path> save(String title, String name) {
    return answers.remove().stream().findFirst();
  }
}
