package org.residua.app.ui.lab;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.shell.JobView;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;

/** Shows the open case's view, or says why there is none. */
public final class DeskView extends StackPane {
  private final Workspace workspace;

  /** The function makes the view of each case as it is opened. */
  public DeskView(Workspace workspace, Function<CaseInHand, Node> viewOf) {
    this.workspace = workspace;
    setMinSize(0, 0);
    workspace
        .desk()
        .content()
        .subscribe(
            content ->
                getChildren()
                    .setAll(
                        switch (content) {
                          case CaseInHand open -> viewOf.apply(open);
                          case Desk.Unscreened(var record, var problem) ->
                              unscreened(record, problem);
                          case Desk.Opening(var record, var job) ->
                              job.<Node>map(JobView::centred)
                                  .orElseGet(
                                      () ->
                                          Pages.empty(
                                              Feather.LOADER,
                                              CaseWords.patient(record),
                                              "Reading the events…"));
                          case Desk.Nothing _ ->
                              Pages.empty(
                                  Feather.GRID,
                                  "No case is open",
                                  "Choose one in the worklist, or drop a file on this window.",
                                  Controls.primary(
                                      "Go to the worklist",
                                      Feather.LIST,
                                      workspace.routes()::worklist));
                        }));
  }

  private Node unscreened(CaseRecord record, String problem) {
    String name = CaseWords.patient(record);
    if (record.state() == CaseState.VOIDED) {
      return Pages.empty(Feather.SLASH, name, "This case was voided: " + record.note());
    }
    Runnable again =
        record.state() == CaseState.IMPORTED
            ? () -> workspace.desk().rescreen(record, UnaryOperator.identity(), Optional.empty())
            : () -> workspace.desk().open(record);
    if (problem.isEmpty()) {
      return Pages.empty(
          Feather.CLOCK,
          name,
          "This case is waiting to be screened. It opens here as soon as that is done.",
          Controls.when(
              workspace.intake().screening().map(busy -> !busy),
              Controls.button("Screen now", workspace.intake()::screenWaiting)));
    }
    Runnable withdraw =
        () ->
            ReasonSheet.ask(
                workspace.shell(),
                "Void this case",
                "Nothing is deleted, and its files can be imported again.",
                "Void case",
                why -> {
                  Session session = workspace.session();
                  return _ -> workspace.lab().reports().makeVoid(session, record, why);
                });
    return Pages.empty(
        Feather.ALERT_TRIANGLE,
        name
            + (record.state() == CaseState.IMPORTED
                ? " could not be screened"
                : " could not be opened"),
        problem,
        Controls.button("Void…", withdraw),
        Controls.primary("Try again", Feather.REFRESH_CW, again));
  }
}
