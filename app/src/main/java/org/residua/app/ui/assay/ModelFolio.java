package org.residua.app.ui.assay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.residua.app.records.assay.ModelPaper;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.assay.TrainingSet;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.workflow.assay.Rematch;
import org.residua.app.workflow.assay.Retraining;
import org.residua.app.workflow.assay.Validations;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.assay.Origin;
import org.residua.engine.check.AssayCheck;

/**
 * A model with everything that is kept with it.
 *
 * @param cases the lab's case for each training file that it has, by the file's SHA-256
 */
record ModelFolio(
    StoredModel stored,
    AssayModel model,
    AssayCheck check,
    List<ModelPaper> validations,
    Optional<Rematch> rematch,
    Map<String, CaseRecord> cases,
    TrainingSet training) {

  /** Call it away from the FX thread. */
  static ModelFolio read(Lab lab, StoredModel stored) {
    AssayModel model = lab.assays().load(stored);
    Map<String, CaseRecord> cases = new HashMap<>();
    model
        .origin()
        .files()
        .forEach(
            file ->
                lab.index()
                    .holderOf(file.sha256())
                    .ifPresent(tube -> cases.put(file.sha256(), tube)));
    return new ModelFolio(
        stored,
        model,
        lab.assays().check(stored),
        new Validations(lab).of(stored),
        new Retraining(lab).comparisonOf(stored),
        cases,
        lab.assays().trainingSet(stored));
  }

  Optional<CaseRecord> caseOf(Origin.TrainingFile file) {
    return Optional.ofNullable(cases.get(file.sha256()));
  }

  /** Such as "Normal control" or "Signed negative". */
  String use(Origin.TrainingFile file) {
    return training.learnt().stream()
        .filter(member -> caseOf(file).filter(tube -> tube.id() == member.caseId()).isPresent())
        .map(TrainingSet.Member::part)
        .findFirst()
        .orElse(file.control() ? TrainingSet.Part.CONTROL : TrainingSet.Part.KNOWN_CLL)
        .title();
  }
}
