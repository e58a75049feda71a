package org.residua.app.ui.assay;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.files.ChannelMapSheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.assay.AssaySetUp;
import org.residua.app.workflow.assay.Proposal;
import org.residua.app.workflow.lab.CaseWork;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.quality.MarkerStain;

/** The guided set-up: Residua proposes a part for each file, and a person confirms it. */
final class SetupView extends HBox {
  private final Workspace workspace;
  private final Shell shell;
  private final CaseChooser chooser;
  private final ObservableList<Proposal> proposals = FXCollections.observableArrayList();
  private final Label markers = Controls.paragraph("", "muted");
  private final TrainingCard training;

  SetupView(Workspace workspace, Consumer<StoredModel> trained) {
    super(12);
    this.workspace = workspace;
    shell = workspace.shell();
    chooser = new CaseChooser(workspace, this::add);
    training = new TrainingCard(workspace, proposals, trained);
    getChildren().addAll(Controls.grow(files()), Controls.width(training.view(), 400));
    proposals.subscribe(this::describe);
    describe();
    sceneProperty()
        .subscribe(
            (_, scene) -> {
              if (scene != null) {
                refresh();
              }
            });
  }

  /** Returns whether it took them, which it cannot while it trains. */
  boolean take(List<Path> files) {
    if (!training.busy().get()) {
      chooser.take(files);
    }
    return !training.busy().get();
  }

  /** Starts from the open cases that have no assay, unless there are files already. */
  void offerCases() {
    if (proposals.isEmpty()) {
      shell
          .tasks()
          .quick(
              "Finding the cases", _ -> new AssaySetUp(workspace.lab()).withoutAssay(), this::add);
    }
  }

  /** Starts from the files that a model was trained on. */
  void startFrom(StoredModel model) {
    Session session = workspace.session();
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .run(
            "Reading the training files",
            progress ->
                setUp.membersOf(session, model, List.of(), progress).stream()
                    .map(member -> setUp.propose(member, progress))
                    .toList(),
            found -> {
              training.name().set(model.assay());
              proposals.setAll(found);
            });
  }

  private Node files() {
    Node none =
        Pages.empty(
            Feather.FILE_PLUS,
            "Drop files or a folder here",
            "Bring healthy donors, with marrow if you screen it, and some patients with plain CLL."
                + " Residua proposes which is which, and no cell is gated by hand.");
    Button correct = Controls.button("Correct the channels…", this::correctChannels);
    VBox card =
        Controls.card(
            "",
            Controls.row(
                Controls.label("1. Confirm each file's use", "subheading"),
                Controls.spacer(),
                Controls.iconButton("Start again", Feather.TRASH_2, proposals::clear),
                chooser.buttons()),
            Controls.grow(Controls.when(Bindings.isEmpty(proposals), none)),
            Controls.grow(
                Controls.when(
                    Bindings.isNotEmpty(proposals),
                    Controls.scrolling(new ProposalList(workspace, proposals)))),
            Controls.when(
                Bindings.isNotEmpty(proposals), Controls.row(markers, Controls.spacer(), correct)));
    card.disableProperty().bind(training.busy());
    card.setMinWidth(0);
    return card;
  }

  private void add(List<CaseRecord> cases) {
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .quick(
            "Looking at the files",
            progress -> cases.stream().map(tube -> setUp.propose(tube.id(), progress)).toList(),
            found ->
                proposals.addAll(
                    found.stream()
                        .filter(
                            fresh ->
                                proposals.stream()
                                    .noneMatch(old -> old.tube().id() == fresh.tube().id()))
                        .toList()));
  }

  /** A file may have been corrected, or voided, since it was listed. */
  void refresh() {
    List<Proposal> before = List.copyOf(proposals);
    AssaySetUp setUp = new AssaySetUp(workspace.lab());
    shell
        .tasks()
        .quick(
            "Looking at the files",
            progress ->
                before.stream().flatMap(old -> setUp.again(old, progress).stream()).toList(),
            now -> {
              if (proposals.equals(before) && !now.equals(before)) {
                proposals.setAll(now);
              }
            });
  }

  private void describe() {
    List<String> read =
        proposals.stream()
            .flatMap(each -> each.staining().stains().stream())
            .map(MarkerStain::marker)
            .distinct()
            .toList();
    markers.setText("Markers: " + String.join(", ", read));
    if (training.name().get().isEmpty() && !read.isEmpty()) {
      training.name().set("CLL MRD " + read.size() + "-colour");
    }
  }

  private void correctChannels() {
    CaseRecord first = proposals.getFirst().tube();
    CaseWork cases = workspace.lab().cases();
    shell
        .tasks()
        .run(
            "Reading " + first.acquisition().fileName(),
            _ -> cases.events(first, cases.recipeOf(first)),
            table ->
                ChannelMapSheet.show(
                    shell, table, "The listed files are screened again.", map -> remap(first, map)))
        .harmless();
  }

  private void remap(CaseRecord first, ChannelMap map) {
    Session session = workspace.session();
    List<CaseRecord> tubes =
        proposals.stream()
            .map(Proposal::tube)
            .filter(tube -> tube.acquisition().panel().equals(first.acquisition().panel()))
            .toList();
    shell
        .tasks()
        .run(
            "Screening the files again",
            progress -> new AssaySetUp(workspace.lab()).remap(session, tubes, map, progress),
            found ->
                proposals.replaceAll(
                    old ->
                        found.stream()
                            .filter(fresh -> fresh.tube().id() == old.tube().id())
                            .findAny()
                            .orElse(old)));
  }
}
