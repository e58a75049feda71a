package org.residua.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.assay.AssaySetUp;
import org.residua.app.workflow.assay.Proposal;
import org.residua.app.workflow.assay.Shortfall;
import org.residua.app.workflow.assay.TrainingRun;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/**
 * Proposes training files among the lab's cases, and trains a draft on those that are confirmed.
 */
@Command(
    name = "set-up",
    description = "Propose training files among cases or files, and train a draft on them.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class AssaySetUpCommand implements Callable<Integer> {
  @ParentCommand private AssayCommand assay;
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "NAME")
  private String name;

  @Parameters(
      index = "1..*",
      paramLabel = "SAMPLE",
      description = "Case numbers, files or folders. Default: the cases that have no assay.")
  private List<String> samples = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "N",
      description = "Start from this model's training files.")
  private @Nullable Long from;

  @Option(
      names = "--control",
      arity = "1..*",
      paramLabel = "SAMPLE",
      description = "Take these as normal.")
  private List<String> controls = new ArrayList<>();

  @Option(
      names = "--cll",
      arity = "1..*",
      paramLabel = "SAMPLE",
      description = "Take these as known CLL.")
  private List<String> knownCll = new ArrayList<>();

  @Option(
      names = "--leave-out",
      arity = "1..*",
      paramLabel = "SAMPLE",
      description = "Leave these out.")
  private List<String> leftOut = new ArrayList<>();

  @Option(
      names = "--confirm",
      description = "Train on the list as shown. Without it, nothing is trained.")
  private boolean confirmed;

  @Mixin private final TrainOptions training = new TrainOptions();

  @Override
  public Integer call() throws IOException {
    TrainingRun run = training.run(command);
    return assay.visit(
        (lab, session) -> {
          AssaySetUp setUp = new AssaySetUp(lab);
          List<Proposal> all = proposals(lab, session);
          print(all);
          if (confirmed) {
            Optional<Shortfall> bar =
                Shortfall.of(all).stream().filter(Shortfall::barsTraining).findFirst();
            if (bar.isPresent()) {
              throw new Refusal(
                  "training needs a normal control with B cells; name one with --control");
            }
            StoredModel draft =
                setUp.train(
                    session,
                    name,
                    all.stream().map(Proposal::member).toList(),
                    run,
                    assay.terminal().progress());
            assay.tell(draft);
            training.tell(assay.terminal().out(), lab.assays().load(draft));
          } else {
            assay
                .terminal()
                .out()
                .println(
                    "Change any with --control, --cll or --leave-out, and add --confirm to train.");
          }
        });
  }

  private List<Proposal> proposals(Lab lab, Session session) {
    AssaySetUp setUp = new AssaySetUp(lab);
    Progress progress = assay.terminal().progress();
    Map<Long, Proposal> all = new LinkedHashMap<>();
    if (from != null) {
      setUp
          .membersOf(session, lab.assays().get(from), List.of(), progress)
          .forEach(member -> all.put(member.caseId(), setUp.propose(member, progress)));
    }
    List<CaseRecord> cases =
        samples.isEmpty() && from == null ? setUp.withoutAssay() : cases(lab, session, samples);
    cases.forEach(tube -> all.computeIfAbsent(tube.id(), id -> setUp.propose(id, progress)));
    Set<Long> named = new HashSet<>();
    for (var choice :
        List.of(
            Map.entry(TrainingSet.Part.CONTROL, controls),
            Map.entry(TrainingSet.Part.KNOWN_CLL, knownCll),
            Map.entry(TrainingSet.Part.LEFT_OUT, leftOut))) {
      for (CaseRecord tube : cases(lab, session, choice.getValue())) {
        if (!named.add(tube.id())) {
          throw new Refusal(tube.acquisition().fileName() + " is named twice");
        }
        all.put(
            tube.id(),
            all.computeIfAbsent(tube.id(), id -> setUp.propose(id, progress)).as(choice.getKey()));
      }
    }
    if (all.isEmpty()) {
      throw new Refusal("no open case lacks an assay; name the files or cases to train on");
    }
    return List.copyOf(all.values());
  }

  private List<CaseRecord> cases(Lab lab, Session session, List<String> named) {
    return named.stream().flatMap(each -> assay.cases(lab, session, each).stream()).toList();
  }

  private void print(List<Proposal> all) {
    Listing list = new Listing("CASE", "FILE", "USE", "SEEN");
    all.forEach(
        each ->
            list.row(
                each.tube().id(),
                each.tube().acquisition().fileName(),
                each.part().title(),
                each.words(all)));
    list.print(assay.terminal().out());
    Shortfall.of(all)
        .forEach(
            each -> assay.terminal().out().println("Missing: " + each.lack() + ". " + each.cost()));
  }
}
