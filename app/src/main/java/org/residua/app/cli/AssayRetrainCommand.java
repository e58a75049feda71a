package org.residua.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.workflow.assay.Rematch;
import org.residua.app.workflow.assay.Retraining;
import org.residua.app.workflow.assay.TrainingRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Makes a draft from an assay's training files and its signed cases. */
@Command(
    name = "retrain",
    description = "Make a draft that also learns from the assay's signed cases.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class AssayRetrainCommand implements Callable<Integer> {
  @ParentCommand private AssayCommand assay;
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "NAME")
  private String name;

  @Option(
      names = "--training-files",
      arity = "1..*",
      paramLabel = "DIR",
      description = "Where the files of a model from `train` are now.")
  private List<Path> trainingFiles = new ArrayList<>();

  @Mixin private final TrainOptions training = new TrainOptions();

  @Override
  public Integer call() throws IOException {
    TrainingRun run = training.run(command);
    return assay.visit(
        (lab, session) -> {
          Retraining retraining = new Retraining(lab);
          StoredModel draft =
              retraining.run(session, name, trainingFiles, run, assay.terminal().progress());
          Rematch rematch = retraining.comparisonOf(draft).orElseThrow();
          assay.tell(draft);
          PrintWriter say = assay.terminal().out();
          training.tell(say, lab.assays().load(draft));
          if (!rematch.cases().isEmpty()) {
            Listing list =
                new Listing("CASE", "SIGNED", "CELLS", "IN USE", "CELLS", "DRAFT", "CELLS");
            for (Rematch.Bout each : rematch.cases()) {
              list.row(
                  each.caseId(),
                  each.signed().category().id(),
                  each.signed().cllCells(),
                  each.rival().category().id(),
                  each.rival().cllCells(),
                  each.draft().category().id(),
                  each.draft().cllCells());
            }
            list.print(say);
          }
          say.println(Listing.plain(rematch.summary()));
          rematch.notes().forEach(note -> say.println(Listing.plain(note)));
          say.println(
              "It screens nothing until it is approved: residua assay approve " + draft.id());
        });
  }
}
