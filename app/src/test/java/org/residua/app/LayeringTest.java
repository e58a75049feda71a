package org.residua.app;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.residua.app.records.staff.Users;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.LabFolder;
import org.residua.app.records.storage.Unfinished;

/** The direction of every dependency, without exemptions. */
class LayeringTest {
  private static final String APP = "org.residua.app..";
  private static final String ENGINE = "org.residua.engine..";
  private static final String FCS = "org.residua.fcs..";
  private static final String UI = "org.residua.app.ui..";
  private static final String CLI = "org.residua.app.cli..";
  private static final String WORKFLOW = "org.residua.app.workflow..";
  private static final String RECORDS = "org.residua.app.records..";
  private static final String REPORT = "org.residua.app.report..";
  private static final String PLOT = "org.residua.app.plot..";
  private static final String SIMULATOR = "org.residua.engine.simulate..";
  private static final String[] RESEARCH = {
    "org.residua.engine.compare..", "org.residua.engine.baseline..", "org.residua.engine.dl4j.."
  };
  private static final List<String> CLINICAL_APP =
      List.of(
          RECORDS,
          "..workflow.intake..",
          "..workflow.screen..",
          "..workflow.lab..",
          "..workflow.assay..",
          "..workflow.validate..");

  @SuppressWarnings("PMD.LooseCoupling") // ArchUnit's rules take no other type.
  private static JavaClasses product;

  @BeforeAll
  static void readClasses() throws IOException {
    Set<String> sources = mainSources();
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    product =
        new ClassFileImporter()
            .withImportOption(place -> sources.contains(topLevelName(place.asURI().toString())))
            .importPackages("org.residua");
  }

  /** The modules' test helpers share the product's packages, so its classes are told by source. */
  private static Set<String> mainSources() throws IOException {
    try (Stream<Path> all = Files.walk(Path.of(System.getProperty("residua.root")))) {
      return all.map(file -> file.toUri().toString())
          .filter(file -> file.contains("/src/main/java/"))
          .map(LayeringTest::topLevelName)
          .collect(Collectors.toSet());
    }
  }

  private static String topLevelName(String uri) {
    return uri.replaceFirst(".*/org/residua/([^$.]*).*", "$1");
  }

  @Test
  void modulesDependOneWay() {
    forbid(FCS, ENGINE, APP);
    forbid(ENGINE, APP);
  }

  /** The simulator cannot learn how it is screened, and no result can lean on it or a baseline. */
  @Test
  void theClinicalPathStandsAlone() {
    noClasses()
        .that()
        .resideInAPackage(SIMULATOR)
        .should()
        .dependOnClassesThat(resideInAPackage(ENGINE).and(resideOutsideOfPackage(SIMULATOR)))
        .check(product);
    noClasses()
        .that()
        .resideInAnyPackage(ENGINE)
        .and()
        .resideOutsideOfPackage(SIMULATOR)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(SIMULATOR)
        .check(product);
    noClasses()
        .that()
        .resideInAPackage(ENGINE)
        .and()
        .resideOutsideOfPackages(RESEARCH)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(RESEARCH)
        .check(product);
    for (String clinical : CLINICAL_APP) {
      forbid(clinical, RESEARCH);
      forbid(clinical, SIMULATOR);
    }
  }

  @Test
  void theAppDependsDownward() {
    forbid(CLI, UI);
    forbid(UI, CLI);
    forbid(WORKFLOW, UI, CLI);
    forbid(RECORDS, UI, CLI, WORKFLOW, REPORT, PLOT);
    forbid(REPORT, UI, CLI, WORKFLOW);
    forbid(PLOT, UI, CLI, WORKFLOW, REPORT, RECORDS);
  }

  /** What reads or writes a lab holds its database or its folder. Values may travel upward. */
  @Test
  void theWindowAndTheCommandLineReachTheStoreThroughWorkflow() {
    DescribedPredicate<JavaClass> partOfTheStore =
        DescribedPredicate.describe(
            "hold the lab's database or folder",
            type ->
                type.getPackageName().startsWith("org.residua.app.records")
                    && Stream.concat(
                            Stream.of(type), type.getFields().stream().map(JavaField::getRawType))
                        .anyMatch(
                            held ->
                                Set.of("Store", "Database", "LabFolder")
                                    .contains(held.getSimpleName())));
    assertThat(product.that(partOfTheStore))
        .extracting(JavaClass::getSimpleName)
        .contains("Store", "Cases", "Users", "FileStore");
    noClasses()
        .that()
        .resideInAnyPackage(UI, CLI)
        .should()
        .dependOnClassesThat(partOfTheStore)
        .orShould()
        .callMethodWhere(
            DescribedPredicate.describe(
                "it hands out a part of the store",
                call -> partOfTheStore.test(call.getTarget().getRawReturnType())))
        .check(product);
  }

  /** The rooms share these, so Java calls them public. Outside, they would bypass the policy. */
  @Test
  void onlyTheRecordsHoldTheirOwnKeys() {
    noClasses()
        .that()
        .resideOutsideOfPackage(RECORDS)
        .should()
        .dependOnClassesThat(
            belongToAnyOf(
                Database.class, Change.class, LabFolder.class, AuditSeal.class, Unfinished.class))
        .orShould()
        .callMethodWhere(
            target(owner(type(Users.class))).and(target(nameMatching("recover|authenticate"))))
        .check(product);
  }

  /** The lab's own files, its settings and the demo's and benchmarks' scratch are no outputs. */
  @Test
  void whatUsersAskForIsWrittenByOneRule() {
    forbid("org.residua.app.output..", UI, CLI, WORKFLOW, REPORT, PLOT, RECORDS);
    noClasses()
        .that()
        .resideInAnyPackage(CLI, UI, WORKFLOW, REPORT)
        .and()
        .resideOutsideOfPackage("..workflow.bench..")
        .and()
        .haveNameNotMatching(".*\\.(Memory|LabFolders|DemoLab)")
        .should()
        .callMethodWhere(
            DescribedPredicate.describe(
                "it writes a file without Output",
                call ->
                    call.getTargetOwner()
                            .getSimpleName()
                            .matches("AtomicFile|FcsWriter|ModelFile|Files")
                        && call.getName()
                            .matches("write(String)?|newOutputStream|newBufferedWriter")
                        && call.getTarget().getRawParameterTypes().stream()
                            .anyMatch(type -> type.isEquivalentTo(Path.class))))
        .check(product);
  }

  @Test
  void javaFxStaysInTheWindow() {
    confine(UI, "javafx..", "org.controlsfx..", "atlantafx..", "org.kordamp..");
  }

  @Test
  void sqlStaysInTheRecords() {
    confine(RECORDS, "java.sql..", "javax.sql..", "org.jdbi..", "org.flywaydb..", "org.sqlite..");
  }

  @Test
  void onlyTheCommandLinePrints() {
    noClasses().that().resideOutsideOfPackage(CLI).should(ACCESS_STANDARD_STREAMS).check(product);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.residua.(**)").should().beFreeOfCycles().check(product);
  }

  @Test
  void theLabsServicesCallOneWay() {
    SliceAssignment eachClass =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return resideInAPackage(WORKFLOW).test(type)
                ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                : SliceIdentifier.ignore();
          }

          @Override
          public String getDescription() {
            return "each class of workflow";
          }
        };
    slices().assignedFrom(eachClass).should().beFreeOfCycles().check(product);
  }

  @Test
  void noClassNameHasTwoMeanings() {
    assertThat(
            product.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !"package-info".equals(name)))
        .contains("Store", "Screener", "EventTable", "Tube", "Experiment", "KMeans")
        .doesNotHaveDuplicates();
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(product.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .filteredOn(each -> !each.isAnnotatedWith(NullMarked.class))
        .isEmpty();
  }

  private static void forbid(String layer, String... above) {
    noClasses()
        .that()
        .resideInAPackage(layer)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(above)
        .check(product);
  }

  private static void confine(String home, String... libraries) {
    noClasses()
        .that()
        .resideOutsideOfPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(libraries)
        .check(product);
  }
}
