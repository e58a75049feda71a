package org.residua.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.ui.Rig;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.testfx.util.WaitForAsyncUtils;

class ShellTest {
  private Rig rig;
  private int pressed;

  private final class Page implements Screen {
    private final TextField field = new TextField();
    private final Node view = Pages.page("Page", "For a test", new Form().field("Name", field));

    @Override
    public Node view() {
      return view;
    }

    @Override
    public List<Shortcut> shortcuts() {
      return List.of(Shortcut.of("S", "Count", () -> pressed++));
    }
  }

  @BeforeEach
  void open(@TempDir Path folder) throws TimeoutException {
    rig = new Rig(folder);
    rig.show(Page.class, _ -> new Page());
  }

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void aFailureSaysWhatHappenedAndWhatToDo() {
    rig.act(
        () ->
            rig.shell
                .tasks()
                .queue(
                    "Screening a.fcs", _ -> Files.readAllBytes(Path.of("a.fcs")), _ -> pressed++));
    assertThat(rig.text())
        .contains("Screening a.fcs failed", "a.fcs: no such file", "then try again")
        .contains("For Research Use Only");
    assertThat(pressed).isZero();
    rig.click("Dismiss");
    assertThat(rig.text()).doesNotContain("failed");
  }

  @Test
  void cancellingFromTheTaskListStopsTheWorkAndTheQueueGoesOn() {
    Work<String> endless =
        progress -> {
          while (true) {
            progress.report("Step", 0.5);
            WaitForAsyncUtils.sleep(5, TimeUnit.MILLISECONDS);
          }
        };
    List<String> finished = new ArrayList<>();
    Rig.ask(() -> rig.shell.tasks().queue("Training", endless, finished::add));
    rig.press("Training");

    Rig.ask(() -> rig.shell.tasks().quick("Saving", _ -> "saved", finished::add));
    rig.await(() -> !finished.isEmpty());
    assertThat(rig.text()).contains("Step");
    rig.click("Cancel");
    rig.act(() -> rig.shell.tasks().queue("Next", _ -> "next", finished::add));
    assertThat(finished).containsExactly("saved", "next");
    assertThat(rig.text()).contains("Nothing is running").doesNotContain("failed");
  }

  @Test
  void cancellingWorkThatStoresNothingDoesNotWaitForIt() {
    CompletableFuture<String> started = new CompletableFuture<>();
    CompletableFuture<String> slow = new CompletableFuture<>();
    Job job =
        Rig.ask(
            () ->
                rig.shell
                    .tasks()
                    .run(
                        "Reading",
                        _ -> {
                          started.complete("");
                          return slow.join();
                        },
                        _ -> pressed++)
                    .harmless());
    started.join();
    rig.act(job::stop);
    slow.complete("late");
    rig.settle();
    assertThat(pressed).isZero();
    assertThat(rig.text()).doesNotContain("Reading");
  }

  @Test
  void aKeyThatIsHeldDownActsOnce() {
    Node root = rig.stage.getScene().getRoot();
    for (int repeat = 0; repeat < 3; repeat++) {
      rig.act(
          () ->
              root.fireEvent(
                  new KeyEvent(
                      KeyEvent.KEY_PRESSED, "", "s", KeyCode.S, false, false, false, false)));
    }
    assertThat(pressed).isOne();
  }

  @Test
  void whatArrivesBehindALockStaysBehindIt() {
    rig.act(() -> rig.shell.sheet("Locked").locking().show());
    rig.act(() -> rig.shell.sheet("A patient's history").show());
    assertThat(rig.text()).containsSubsequence("A patient's history", "Locked");
    rig.push(KeyCode.ESCAPE);
    assertThat(rig.text()).contains("A patient's history", "Locked");
  }

  @Test
  void onlyTheFirstAndLastOfABurstOfRequestsRun() {
    List<Integer> done = new ArrayList<>();
    rig.act(
        () -> {
          Latest lane = rig.shell.tasks().latest("Searching");
          IntStream.range(0, 50).forEach(i -> lane.submit(_ -> i, done::add));
        });
    assertThat(done).containsExactly(0, 49);
  }

  @Test
  void aSheetStaysOpenWithTheReasonAndKeepsKeysFromTheScreen() {
    rig.act(() -> rig.stage.getScene().getRoot().requestFocus());
    rig.push(KeyCode.S);
    assertThat(pressed).isOne();
    Work<String> refused =
        _ -> {
          throw new IllegalArgumentException("the password is wrong");
        };
    rig.act(() -> rig.shell.sheet("Sign").submit("Go", () -> refused, _ -> pressed++).show());
    rig.push(KeyCode.S);
    rig.push(KeyCode.ENTER);
    assertThat(rig.text()).contains("The password is wrong.");
    rig.push(KeyCode.ESCAPE);
    assertThat(rig.text()).doesNotContain("password");
    rig.click("Name");
    rig.push(KeyCode.S);
    assertThat(pressed).isOne();
  }
}
