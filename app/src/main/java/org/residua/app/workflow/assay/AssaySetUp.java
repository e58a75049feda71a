package org.residua.app.workflow.assay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.RunSeries;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.Recipe;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.assay.Origin;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.train.TrainingTube;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventFiles;
import org.residua.fcs.ReadOptions;

/** Trains a lab's models on its cases, as they stand after any corrections. */
public record AssaySetUp(Lab lab) {
  /** The most cases of an unknown panel that are proposed at once. */
  private static final int MOST_PROPOSED = 60;

  /** The open cases of the panel that has the most of them and no approved model. */
  public List<CaseRecord> withoutAssay() {
    return lab.store().models().uncovered().stream()
        .filter(
            each ->
                each.result().orElseThrow().flags().stream()
                    .noneMatch(flag -> flag.kind() == Flag.Kind.WRONG_PANEL))
        .collect(Collectors.groupingBy(RunSeries::of, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of())
        .stream()
        .limit(MOST_PROPOSED)
        .toList();
  }

  /** A draft that was trained on some of these cases, and so only waits for approval. */
  public Optional<StoredModel> draftFrom(List<CaseRecord> cases) {
    Set<Long> ids = cases.stream().map(CaseRecord::id).collect(Collectors.toSet());
    return lab.assays().list().stream()
        .filter(model -> model.state() == StoredModel.State.DRAFT)
        .filter(
            model ->
                lab.assays().trainingSet(model).members().stream()
                    .anyMatch(member -> ids.contains(member.caseId())))
        .findFirst();
  }

  /** For a case as it stands now. */
  public Proposal propose(long id, Progress progress) {
    CaseRecord now = lab.index().get(id);
    if (now.analysis() == null) {
      lab.screening().runWaiting(progress, _ -> {});
      now = lab.index().get(id);
    }
    return Proposal.of(
        now, lab.cases().populationsOf(now), lab.quality().stainingOf(now, progress));
  }

  /** With the part that it had in an earlier training. */
  public Proposal propose(TrainingSet.Member member, Progress progress) {
    return propose(member.caseId(), progress).as(member);
  }

  /** With the same part, after any change to its case; absent if that was voided. */
  public Optional<Proposal> again(Proposal old, Progress progress) {
    CaseRecord now = lab.index().get(old.tube().id());
    if (now.state() == CaseState.VOIDED) {
      return Optional.empty();
    }
    return Optional.of(
        now.equals(old.tube()) || now.analysis() == null ? old : propose(old.member(), progress));
  }

  /** Screens cases again with another channel map, and proposes anew. */
  public List<Proposal> remap(
      Session person, List<CaseRecord> tubes, ChannelMap map, Progress progress) {
    Session session = person.unattended();
    List<Proposal> all = new ArrayList<>();
    for (CaseRecord tube : tubes) {
      Progress part =
          progress.part((double) all.size() / tubes.size(), (all.size() + 1.0) / tubes.size());
      CaseRecord now = lab.index().get(tube.id());
      lab.cases()
          .rescreen(
              session, now, lab.cases().recipeOf(now).withChannels(map), Optional.empty(), part);
      all.add(propose(tube.id(), part));
    }
    return all;
  }

  /**
   * The cases that a model was trained on. Files of one that was trained outside the lab are
   * brought in, where they are still to be found.
   *
   * @param more further places to look for them
   */
  public List<TrainingSet.Member> membersOf(
      Session session, StoredModel model, List<Path> more, Progress progress) {
    TrainingSet set = lab.assays().trainingSet(model);
    if (!set.members().isEmpty()) {
      return standing(set.members());
    }
    List<Path> found = List.copyOf(outside(model, more).values());
    if (!found.isEmpty()) {
      SetUpFiles.Taken _ = new SetUpFiles(lab).take(session, found, ReadOptions.DEFAULTS, progress);
    }
    return filesOf(model).stream().flatMap(file -> memberOf(file).stream()).distinct().toList();
  }

  /**
   * What a model was trained on, in its order, as far as that is still to be had. Files outside the
   * lab are read where they lie.
   */
  List<TrainingTube> tubesOf(StoredModel model, List<Path> more) {
    TrainingSet set = lab.assays().trainingSet(model);
    if (!set.members().isEmpty()) {
      return tubes(standing(set.learnt()));
    }
    Map<String, Path> outside = outside(model, more);
    return filesOf(model).stream()
        .flatMap(
            file ->
                Optional.ofNullable(outside.get(file.sha256()))
                    .<Supplier<Sample>>map(path -> () -> Preparation.prepare(EventFiles.read(path)))
                    .map(file.control() ? TrainingTube::control : TrainingTube::knownCll)
                    .or(() -> memberOf(file).map(this::tube))
                    .stream())
        .toList();
  }

  /** How many of a model's training files are neither in the lab nor where they were noted. */
  public int lostFiles(StoredModel model) {
    return filesOf(model).size() - tubesOf(model, List.of()).size();
  }

  /** Adds a model file as a draft, and notes where its training files lie if they are near it. */
  public StoredModel importModel(
      Session session, String assay, Path file, List<Path> trainingFiles) {
    AssayModel model = ModelFile.read(file);
    List<Path> places =
        trainingFiles.isEmpty()
            ? TrainingFileFinder.near(file)
            : TrainingFileFinder.named(trainingFiles);
    List<String> found =
        TrainingFileFinder.in(places, model.origin().files()).values().stream()
            .map(path -> path.toAbsolutePath().normalize().toString())
            .toList();
    StoredModel added = lab.assays().add(session, assay, model);
    if (!found.isEmpty()) {
      keep(
          session,
          added,
          new TrainingSet(List.of(), found),
          found.size() + " files found outside the lab");
    }
    return added;
  }

  /** Trains the next version of an assay, a draft. The window may lock meanwhile. */
  public StoredModel train(
      Session person,
      String assay,
      List<TrainingSet.Member> members,
      TrainingRun run,
      Progress progress) {
    person.require("train a model");
    if (assay.isBlank()) {
      throw new Refusal("give the assay a name");
    }
    Session session = person.unattended();
    TrainingSet set =
        new TrainingSet(
            members.stream()
                .sorted(Comparator.comparing(member -> !member.part().normal()))
                .toList(),
            List.of());
    if (set.learnt().stream().noneMatch(member -> member.part().normal())) {
      throw new Refusal("training needs at least one normal control");
    }
    StoredModel draft = lab.assays().add(session, assay, run.train(tubes(set.learnt()), progress));
    keep(session, draft, set, set.learnt().size() + " cases");
    return draft;
  }

  /** Each is read when it is asked for. Corrections of a signed negative are not passed on. */
  List<TrainingTube> tubes(List<TrainingSet.Member> members) {
    return members.stream().map(this::tube).toList();
  }

  private TrainingTube tube(TrainingSet.Member member) {
    CaseRecord tube = lab.index().get(member.caseId());
    Recipe recipe = lab.cases().recipeOf(tube);
    boolean corrected = tube.analysis() != null && tube.analysis().edited() != null;
    boolean seen =
        member.part() != TrainingSet.Part.SIGNED_NEGATIVE && (corrected || member.signed());
    return new TrainingTube(
        () -> Preparation.prepare(lab.cases().events(tube, recipe)),
        switch (member.part()) {
          case CONTROL -> TrainingTube.Use.CONTROL;
          case KNOWN_CLL -> TrainingTube.Use.KNOWN_CLL;
          case SIGNED_NEGATIVE, LEFT_OUT -> TrainingTube.Use.NEGATIVE_CASE;
        },
        seen
            ? Optional.of(lab.cases().open(tube.id(), Progress.NONE).analysis().clones())
            : Optional.empty());
  }

  private void keep(Session session, StoredModel model, TrainingSet set, String summary) {
    lab.store()
        .papers()
        .add(session, model.id(), ModelPaper.Kind.TRAINING, summary, set, new byte[0]);
  }

  private List<TrainingSet.Member> standing(List<TrainingSet.Member> members) {
    return members.stream()
        .filter(member -> lab.index().get(member.caseId()).state() != CaseState.VOIDED)
        .toList();
  }

  private List<Origin.TrainingFile> filesOf(StoredModel model) {
    return lab.assays().load(model).origin().files();
  }

  /** The training files that the lab lacks and that can be found, by their SHA-256. */
  private Map<String, Path> outside(StoredModel model, List<Path> more) {
    return TrainingFileFinder.in(
        Stream.concat(
                lab.assays().trainingSet(model).elsewhere().stream().map(Path::of),
                TrainingFileFinder.named(more).stream())
            .toList(),
        filesOf(model).stream().filter(file -> memberOf(file).isEmpty()).toList());
  }

  private Optional<TrainingSet.Member> memberOf(Origin.TrainingFile file) {
    TrainingSet.Part part = file.control() ? TrainingSet.Part.CONTROL : TrainingSet.Part.KNOWN_CLL;
    return lab.index()
        .holderOf(file.sha256())
        .map(tube -> new TrainingSet.Member(tube.id(), part, false));
  }
}
