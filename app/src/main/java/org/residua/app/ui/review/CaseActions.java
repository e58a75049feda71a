package org.residua.app.ui.review;

import atlantafx.base.theme.Tweaks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.plot.Colouring;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.staff.Role;
import org.residua.app.ui.files.FileDetailsSheet;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.CaseSteps;
import org.residua.app.ui.lab.IdentitySheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.Tool;
import org.residua.app.ui.shell.Shortcut;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

/** What the present user can do next with a case, as buttons, a menu and keys. */
final class CaseActions {
  private final CaseModel model;
  private final Workspace workspace;
  private final CaseInHand open;
  private final CaseSteps steps;

  CaseActions(CaseModel model) {
    this.model = model;
    workspace = model.workspace;
    open = model.open;
    steps = new CaseSteps(workspace, open);
  }

  List<Node> buttons() {
    Button next =
        steps.submitsNext()
            ? Controls.primary("Submit", Feather.SEND, this::next)
            : Controls.primary(
                steps.signs() ? "Sign…" : "Report",
                steps.signs() ? Feather.EDIT_3 : Feather.FILE_TEXT,
                this::next);
    next.setTooltip(new Tooltip(next.getText() + " (S)"));
    next.setMaxWidth(Double.MAX_VALUE);
    MenuButton more =
        Controls.styled(
            new MenuButton("", new FontIcon(Feather.MORE_HORIZONTAL)), Tweaks.NO_ARROW, "compact");
    more.setPopupSide(Side.TOP);
    more.getItems().setAll(items());
    return List.of(
        Controls.grow(next),
        Controls.button("Export PDF", Feather.DOWNLOAD, steps::exportPdf),
        Controls.named(more, "More actions"));
  }

  List<Shortcut> shortcuts() {
    Viewing viewing = model.viewing;
    List<Shortcut> keys = new ArrayList<>();
    keys.add(Shortcut.of("S", "Submit, or go on to sign", this::next));
    keys.add(Shortcut.of("Shortcut+E", "Export the PDF", steps::exportPdf));
    keys.add(
        Shortcut.of("E", "Edit patient and sample", () -> IdentitySheet.show(workspace, open)));
    for (Tool tool : Tool.values()) {
      keys.add(Shortcut.of(tool.key(), tool.title(), () -> viewing.tool.set(tool)));
    }
    for (Correction correction : Correction.values()) {
      keys.add(Shortcut.of(correction.key, correction.title, () -> model.correct(correction)));
    }
    keys.add(Shortcut.of("M", "Make a gate of the outline", model::keepOutline));
    keys.add(Shortcut.of("Esc", "Clear the selection", model.selection::clear));
    keys.add(Shortcut.of("Shortcut+Z", "Undo", open::undo));
    keys.add(Shortcut.of("Shortcut+Y", "Redo", open::redo));
    keys.add(Shortcut.of("T", "Change the category", this::changeCategory));
    keys.add(
        Shortcut.of("B", "B cells only", () -> viewing.bCellsOnly.set(!viewing.bCellsOnly.get())));
    keys.add(
        Shortcut.of("N", "Near misses", () -> viewing.nearMisses.set(!viewing.nearMisses.get())));
    keys.add(Shortcut.of("C", "Colours off", () -> viewing.toggle(Colouring.OFF)));
    keys.add(Shortcut.of("D", "Density", () -> viewing.toggle(Colouring.DENSITY)));
    keys.add(
        Shortcut.of(
            "Shift+T", "Statistics", () -> viewing.statistics.set(!viewing.statistics.get())));
    List<Viewing.Pane> panes = List.of(Viewing.Pane.values());
    keys.add(
        Shortcut.of(
            "V",
            "Next view",
            () -> viewing.pane.set(panes.get((viewing.pane.get().ordinal() + 1) % panes.size()))));
    return keys;
  }

  private void next() {
    if (model.gating.get()) {
      return;
    }
    if (steps.submitsNext()) {
      steps.submit();
    } else {
      workspace.routes().sign();
    }
  }

  private List<MenuItem> items() {
    CaseRecord record = open.record();
    boolean editable = open.editable();
    boolean reviewer = workspace.session().user().has(Role.REVIEWER);
    return List.of(
        item("Change the category…", editable, this::changeCategory),
        item("Reset to the automatic result", open.canReset(), open::reset),
        item("Screen again…", editable, this::screenAgain),
        item("Channel map…", editable, this::mapChannels),
        item("Matrix from CSV…", editable, new EventSheets(model)::replaceMatrix),
        new SeparatorMenuItem(),
        item("Compare with other samples", true, workspace.routes()::compare),
        item(
            "File details…",
            true,
            () -> FileDetailsSheet.show(model.shell(), open.channels().table())),
        item("Export as FCS…", true, new EventSheets(model)::export),
        item("History…", true, steps::showHistory),
        new SeparatorMenuItem(),
        item(
            "Return to the analyst…",
            reviewer && record.state() == CaseState.SUBMITTED,
            steps::sendBack),
        item(
            "Confirm the identity…",
            reviewer && editable && !record.mismatches().isEmpty(),
            steps::overrule),
        item("Amend…", reviewer && record.state() == CaseState.SIGNED, steps::amend),
        item(
            "Void…",
            record.state() != CaseState.VOIDED && (reviewer || editable),
            steps::makeVoid));
  }

  /** The steps that would settle what the result's flags say. */
  List<Node> remedies() {
    MrdResult result = open.analysis().result();
    List<Flag.Kind> flags = result.flags().stream().map(Flag::kind).toList();
    List<Node> buttons = new ArrayList<>();
    if (ChannelPrompt.isUnclear(open)
        || flags.contains(Flag.Kind.OLDER_READING)
        || flags.contains(Flag.Kind.WRONG_PANEL)
        || flags.contains(Flag.Kind.TOO_FEW_MARKERS)) {
      buttons.add(Controls.button("Channel map…", this::mapChannels));
    } else if (flags.contains(Flag.Kind.NO_MODEL)) {
      buttons.add(Controls.button("Set up an assay…", workspace.routes()::newAssay));
    }
    List<Population> suspects = open.analysis().tree().with(PopulationRole.SUSPECT);
    if (!suspects.isEmpty()) {
      buttons.add(
          Controls.button(
              "Confirm as another clone",
              () ->
                  model.edit(
                      List.of(
                          new Edit.Confirm(
                              suspects.getFirst().id(), PopulationRole.OTHER_CLONE)))));
    }
    if (result.category() == Category.NEEDS_REVIEW) {
      buttons.add(Controls.button("Resolve…", this::changeCategory));
    }
    return open.editable() ? buttons : List.of();
  }

  private void changeCategory() {
    if (open.editable()) {
      CategorySheet.show(model.shell(), open);
    }
  }

  private void screenAgain() {
    model
        .shell()
        .tasks()
        .quick("Reading the models", _ -> workspace.lab().assays().list(), this::chooseModel);
  }

  private void chooseModel(List<StoredModel> all) {
    List<Optional<StoredModel>> choices =
        Stream.concat(
                Stream.of(Optional.<StoredModel>empty()),
                all.stream()
                    .filter(each -> each.state() == StoredModel.State.APPROVED)
                    .map(Optional::of))
            .toList();
    var chosen = new SimpleObjectProperty<>(choices.getFirst());
    model
        .shell()
        .sheet(
            "Screen this case again",
            Controls.paragraph("Any corrections are set aside. Drawn gates stay.", "muted"),
            new Form()
                .field(
                    "Model",
                    Choices.menu(
                        chosen,
                        choices,
                        each ->
                            each.map(StoredModel::title).orElse("The one that matches the file"))))
        .action(
            "Screen again",
            () -> workspace.desk().rescreen(open.record(), UnaryOperator.identity(), chosen.get()))
        .show();
  }

  private void mapChannels() {
    ChannelPrompt.show(workspace, open);
  }

  static MenuItem item(String text, boolean enabled, Runnable action) {
    MenuItem item = Controls.item(text, action);
    item.setDisable(!enabled);
    return item;
  }
}
