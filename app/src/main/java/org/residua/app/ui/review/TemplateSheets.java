package org.residua.app.ui.review;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ScrollPane;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TemplateVersion;
import org.residua.app.records.staff.Session;
import org.residua.app.report.ChangeWording;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Words;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.layout.BorrowedMatrices;
import org.residua.engine.layout.ShippedTemplate;
import org.residua.engine.layout.Template;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.tree.Gating;

/** The dialogs that put a template on the case, and save the case's gates and plots as one. */
record TemplateSheets(CaseModel model) {
  /** A template, and how it is made for the case. */
  private record Offer(String title, Function<Analysis, Template> template) {}

  void use() {
    model
        .shell()
        .tasks()
        .quick(
            "Reading the templates",
            _ -> model.workspace.lab().templates().versions(model.open.stored()),
            this::choose);
  }

  private void choose(List<TemplateVersion> versions) {
    List<Offer> offers =
        Stream.concat(
                versions.stream()
                    .map(
                        each ->
                            new Offer(
                                "Version %d, by %s, %s"
                                    .formatted(
                                        each.number(),
                                        ChangeWording.person(each.author()),
                                        LocalDate.ofInstant(each.saved(), ZoneId.systemDefault())),
                                _ -> each.template())),
                Stream.of(ShippedTemplate.values())
                    .map(
                        each ->
                            new Offer(
                                each.title() + " (comes with Residua)",
                                analysis ->
                                    each.on(analysis.screening().sample(), analysis.readout()))))
            .toList();
    var chosen = new SimpleObjectProperty<>(offers.getFirst());
    Analysis analysis = model.open.analysis();
    model
        .shell()
        .sheet(
            "Use a template",
            new Form().field("Template", Choices.menu(chosen, offers, Offer::title)),
            Controls.paragraph(
                "Its gates and plots take the place of this case's. The automatic call stands until"
                    + " you choose to count by its gates.",
                "muted"))
        .submit(
            "Use template",
            () -> {
              Offer offer = chosen.get();
              return _ -> {
                Template template = offer.template.apply(analysis);
                Gating gates =
                    template
                        .gatesFor(analysis.screening().sample(), analysis.readout())
                        .withRoles(Map.of());
                return Map.entry(template, analysis.with(new Edit.SetGates(gates, "")).gating());
              };
            },
            made -> {
              model.layout.template.set(made.getKey());
              model.layout.statistics.set(made.getKey().statistics());
              model.setGates(
                  made.getValue(),
                  "used the template " + chosen.get().title,
                  model.layout.fitted(made.getKey().layout()));
            })
        .show();
  }

  void save() {
    Analysis analysis = model.open.analysis();
    Template last = model.layout.template.get();
    Gating now = analysis.gating();
    Gating gates = now.roles().isEmpty() ? now.withRoles(last.rolesIn(now)) : now;
    Map<String, CheckBox> following = new LinkedHashMap<>();
    for (Gate gate : gates.strategy().gates()) {
      if (!(gate.shape() instanceof Combination)
          && gates.partsOf(gate.id()).getFirst().equals(gate)) {
        CheckBox box =
            new CheckBox(
                gate.shape() instanceof Quadrant ? "Quadrants with " + gate.name() : gate.name());
        box.setMnemonicParsing(false);
        box.setSelected(last.following().contains(gate.id()) && last.isIn(now, gate.id()));
        following.put(gate.id(), box);
      }
    }
    ScrollPane boxes = Controls.scrolling(Controls.column(following.values().toArray(Node[]::new)));
    boxes.setMaxHeight(260);
    Template template = Template.of(gates, model.layout.plots.get(), model.layout.statistics.get());
    Session session = model.workspace.session();
    String assay = model.open.stored().model().map(StoredModel::assay).orElse("this panel");
    model
        .shell()
        .sheet(
            "Save as the template of " + assay,
            Controls.paragraph(
                "These %s and %s become the next version. Every case that nobody has worked on yet opens with it."
                        .formatted(
                            Words.count(gates.strategy().gates().size(), "gate"),
                            Words.count(template.layout().tiles().size(), "plot"))
                    + (BorrowedMatrices.anyIn(gates)
                        ? " Imported gates leave their matrix behind and use each tube's own, so"
                            + " their counts can differ from those here."
                        : ""),
                "muted"),
            Controls.label(
                following.isEmpty() ? "" : "Gates that move with each tube's own T cells",
                "strong"),
            boxes)
        .submit(
            "Save template",
            () -> {
              List<String> tied =
                  following.keySet().stream()
                      .filter(id -> Objects.requireNonNull(following.get(id)).isSelected())
                      .toList();
              return _ ->
                  model
                      .workspace
                      .lab()
                      .templates()
                      .save(
                          session,
                          model.open.stored(),
                          template.tiedTo(analysis.screening().sample(), analysis.readout(), tied));
            },
            saved -> {
              model.layout.template.set(saved.template());
              model.shell().notices().done("Saved version " + saved.number() + " of the template");
            })
        .show();
  }
}
