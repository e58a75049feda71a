package org.residua.app.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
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
    private final Node view =
        Pages.page(
            "Page",
            "For a test",
            new Form()
                .field("Name", field)
                .field("Amount", new Spinner<>(0, 9, 1))
                .field("Colours", new ComboBox<>()));

    @Override
    public Node view() {
      return view;
    }

    @Override
    public List<Shortcut> shortcuts() {
      return List.of(
          Shortcut.of("S", "Count", () -> pressed++),
          Shortcut.of("E", "Edit", field::requestFocus));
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
    Job training = Rig.ask(() -> rig.shell.tasks().queue("Training", endless, finished::add));
    rig.await(() -> "Step".equals(training.stage().getValue()));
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
    rig.act(() -> rig.stage.getScene().getRoot().requestFocus());
    for (int repeat = 0; repeat < 3; repeat++) {
      send(KeyEvent.KEY_PRESSED, "", KeyCode.S);
    }
    assertThat(pressed).isOne();
  }

  @Test
  void aShortcutsLetterIsNotTypedIntoTheFieldThatItOpens() {
    rig.act(() -> rig.stage.getScene().getRoot().requestFocus());
    for (String letter : List.of("e", "e", "x")) {
      KeyCode code = KeyCode.getKeyCode(letter.toUpperCase(Locale.ROOT));
      send(KeyEvent.KEY_PRESSED, "", code);
      send(KeyEvent.KEY_TYPED, letter, KeyCode.UNDEFINED);
      send(KeyEvent.KEY_RELEASED, "", code);
    }
    assertThat(((TextField) rig.find("Name")).getText()).isEqualTo("ex");
  }

  /** To whatever has the focus by then, as a desktop does. */
  private void send(EventType<KeyEvent> type, String letter, KeyCode code) {
    rig.act(
        () ->
            rig.stage
                .getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(type, letter, "", code, false, false, false, false)));
  }

  @Test
  void tabGoesThroughASheetAndStaysInIt() {
    ComboBox<String> menu = new ComboBox<>();
    TextField after = new TextField("filled");
    rig.act(() -> rig.shell.sheet("Details", menu, after).show());
    rig.act(menu::requestFocus);
    send(KeyEvent.KEY_PRESSED, "", KeyCode.TAB);
    assertThat(rig.stage.getScene().getFocusOwner()).isSameAs(after);
    Node behind = rig.find("Name");
    for (int i = 0; i < 6; i++) {
      send(KeyEvent.KEY_PRESSED, "", KeyCode.TAB);
      assertThat(rig.stage.getScene().getFocusOwner()).isNotSameAs(behind);
    }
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
    rig.act(rig.find("Amount")::requestFocus);
    rig.push(KeyCode.S);
    assertThat(pressed).isOne();
    rig.act(rig.find("Colours")::requestFocus);
    rig.push(KeyCode.S);
    assertThat(pressed).isEqualTo(2);
  }
}
