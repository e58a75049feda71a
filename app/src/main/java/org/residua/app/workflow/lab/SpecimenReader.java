package org.residua.app.workflow.lab;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.Alteration;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Setting;
import org.residua.app.report.ChangeWording;
import org.residua.app.report.Drafting;
import org.residua.app.report.ModelViews;
import org.residua.app.report.ModelWording;
import org.residua.app.report.Product;
import org.residua.app.report.ReportContent;
import org.residua.app.report.ReportTube;
import org.residua.engine.compute.Device;
import org.residua.engine.work.Progress;

/** Gathers what a specimen's report quotes: its tubes, their history and the patient's. */
record SpecimenReader(Store store, CaseWork cases, Supplier<Device> device) {

  /** Tubes that are in memory already, and have not changed, are not read again. */
  OpenSpecimen read(OpenCase open, Optional<OpenSpecimen> known, Progress progress) {
    SpecimenRecord record = store.specimens().of(open.record());
    Map<Long, OpenCase> tubes = new HashMap<>(Map.of(open.record().id(), open));
    for (CaseRecord tube : record.tubes()) {
      if (tube.analysis() != null) {
        tubes.computeIfAbsent(
            tube.id(),
            id ->
                known
                    .flatMap(before -> before.tube(tube))
                    .filter(held -> Objects.equals(held.record().analysis(), tube.analysis()))
                    .orElseGet(() -> cases.open(id, progress))
                    .at(tube));
      }
    }
    CaseRecord level = record.level();
    OpenCase counted = Objects.requireNonNull(tubes.get(level.id()));
    var subject =
        new ReportContent.Subject(
            level.identity(),
            level.date(),
            record.levelFirst().stream()
                .flatMap(tube -> Stream.ofNullable(tubes.get(tube.id())))
                .map(tube -> printed(record, tube))
                .toList(),
            PatientHistory.of(store, level.patient()).before(level).rows(),
            record.disagreements());
    List<SignedRecord> previous =
        record.amendment().isEmpty() ? List.of() : store.specimens().lastSigned(record);
    String replaces =
        previous.stream()
            .map(each -> ChangeWording.replaced(each, each.filedAs(level.identity())))
            .collect(Collectors.joining("\n"));
    return new OpenSpecimen(
        record,
        Map.copyOf(tubes),
        subject,
        Drafting.of(subject, replaces),
        previous,
        store.houseStyle().template(level.membership().assay()),
        known
            .filter(before -> Objects.equals(before.level().record().analysis(), level.analysis()))
            .map(OpenSpecimen::views)
            .orElseGet(() -> new ModelViews(counted.analysis(), device)));
  }

  private ReportTube printed(SpecimenRecord specimen, OpenCase open) {
    CaseRecord now = open.record();
    List<List<String>> origin =
        new ArrayList<>(
            ModelWording.facts(
                open.analysis().screening().model(),
                model -> store.papers().check(open.model().orElseThrow().id(), model),
                open.model().map(StoredModel::title).orElse(""),
                open.model().map(StoredModel::validation).orElse(""),
                open.diagnostic()));
    origin.add(List.of("Lab's validation", store.settings().read().get(Setting.VALIDATION)));
    String software =
        ScreeningFile.readHeader(
                store.files().verified(Objects.requireNonNull(now.analysis()).screeningHash()))
            .software();
    origin.add(List.of("Screened with", software.equals(Product.nameAndVersion()) ? "" : software));
    origin.add(List.of("Case", String.valueOf(now.id())));
    Stream<String> late = store.audit().alterations(now).stream().map(this::words).distinct();
    return new ReportTube(
        specimen.nameOf(now),
        open.analysis(),
        open.layout(),
        now.acquisition(),
        store.cases().sources(now.id()),
        origin,
        Stream.concat(ChangeWording.of(open.analysis()).stream(), late).toList());
  }

  /** The trail's own words may hold another patient's name or a result that no longer stands. */
  private String words(Alteration change) {
    String fields =
        Arrays.stream(Field.values())
            .map(Field::label)
            .filter(
                label ->
                    change.what().startsWith(label + " '")
                        || change.what().contains(", " + label + " '"))
            .collect(Collectors.joining(", "));
    String what =
        change.what().startsWith("Screened again")
            ? "screened the tube again"
            : "changed the analysis";
    String why =
        change.what().contains(". Reason: ") && !fields.isEmpty()
            ? change.what().replaceFirst("(?s).*\\. Reason: ", "")
            : change.why();
    return ChangeWording.stopped(
        "%s, who is not its analyst, %s on %s.%s"
            .formatted(
                ChangeWording.person(store.users().nameOf(change.author())),
                fields.isEmpty() ? what : "corrected the details (" + fields + ")",
                LocalDate.ofInstant(change.when(), ZoneId.systemDefault()),
                why.isEmpty()
                    ? (change.owesReason() ? " The comment gives the reason." : "")
                    : " Reason: " + why));
  }
}
