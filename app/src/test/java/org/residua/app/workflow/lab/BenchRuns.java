package org.residua.app.workflow.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.staff.Session;
import org.residua.app.workflow.lab.BenchTruth.Draw;
import org.residua.app.workflow.lab.BenchTruth.Harm;
import org.residua.app.workflow.lab.BenchTruth.Person;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.Sha256;

/** A technician who runs tubes, lists them in sheets and imports them, with the usual slips. */
final class BenchRuns {
  private enum Slip {
    NONE,
    PLACEHOLDERS,
    ZEROS_DROPPED,
    SHEET_FORGOTTEN,
    TUBE_NEVER_RUN,
    MONTH_FIRST,
    IMPOSSIBLE_DATE,
    OTHER_PATIENT_TYPED,
    ONE_TUBE_SAVED_TWICE
  }

  private static final List<String> PLACEHOLDERS =
      List.of(
          "#REF!", "0", "TBD", "#VALUE!", "n/a", "?", "000000", "pending", "#NV", "XXX", "99999");
  private static final DateTimeFormatter DAY_FIRST = DateTimeFormatter.ofPattern("dd/MM/yyyy");

  private final Lab lab;
  private final Session technician;
  private final Path root;
  private final Random random;
  private final BenchTruth truth;
  private final BenchTruth.Tally tally;
  private final List<Person> people;
  private final WatchedFolder watched;
  private final List<Path> lying = new ArrayList<>();
  private Instant clock = Instant.EPOCH;
  private int runs;
  private @Nullable Path cancelledIn;

  BenchRuns(
      Lab lab,
      Session technician,
      Path root,
      Random random,
      BenchTruth truth,
      BenchTruth.Tally tally,
      List<Person> people)
      throws IOException {
    this.lab = lab;
    this.technician = technician;
    this.root = root;
    this.random = random;
    this.truth = truth;
    this.tally = tally;
    this.people = people;
    Path folder = Files.createDirectories(root.resolve("watched"));
    watched = new WatchedFolder(lab.store(), technician, folder, () -> clock);
  }

  /** One run. The last one's tubes have been archived, and its sheet stays behind. */
  void run(LocalDate day) throws IOException {
    for (Path file : lying) {
      Files.delete(file);
    }
    lying.clear();
    runs++;
    boolean watching = random.nextBoolean();
    Slip slip =
        random.nextInt(3) == 0 ? Slip.NONE : Slip.values()[random.nextInt(Slip.values().length)];
    // A line without a file does its harm only if the next run comes without a sheet.
    boolean sameBench = cancelledIn != null && random.nextBoolean();
    if (sameBench) {
      watching = cancelledIn.startsWith(root.resolve("watched"));
      slip = Slip.SHEET_FORGOTTEN;
    }
    Path top = root.resolve(watching ? "watched" : "exports");
    Path folder =
        sameBench
            ? cancelledIn
            : Files.createDirectories(top.resolve(random.nextBoolean() ? "bench" : "run " + runs));
    cancelledIn = slip == Slip.TUBE_NEVER_RUN ? folder : null;
    List<Draw> tubes = acquire(folder, day);
    Identity typed = Identity.UNKNOWN;
    if (slip == Slip.OTHER_PATIENT_TYPED && !watching) {
      typed = typed.with(Field.PATIENT_ID, another(tubes.getFirst().person()).id());
    }
    if (slip != Slip.SHEET_FORGOTTEN) {
      write(folder, tubes, slip);
    }
    String step = (watching ? "watch" : "import") + " with " + slip + " on " + day;
    List<Imported> told = bringIn(folder, watching, typed, step);
    if (slip == Slip.MONTH_FIRST) {
      write(folder, tubes, Slip.NONE);
      bringIn(folder, watching, typed, step + ", mended");
    }
    truth.expect(
        slip != Slip.ONE_TUBE_SAVED_TWICE
            || told.stream()
                .anyMatch(
                    each -> each instanceof Imported.Refused && each.describe().contains("copy")),
        Harm.SECOND_PATIENT_DROPPED_SILENTLY,
        step);
    for (Path file : lying) {
      truth.expect(
          lab.store().filing().lastHolderOf(Sha256.of(file)).isPresent(), Harm.FILE_LOST, step);
    }
    tally.count(watching ? "watched runs" : "imported runs");
  }

  /** Some draws get a further acquisition, or a tube of a second panel. */
  private List<Draw> acquire(Path folder, LocalDate day) throws IOException {
    List<Draw> tubes = new ArrayList<>();
    for (int count = 1 + random.nextInt(3); tubes.size() < count; ) {
      boolean further = !tubes.isEmpty() && random.nextInt(3) == 0;
      Draw draw =
          further
              ? tubes.getLast()
              : new Draw(
                  people.get(random.nextInt(people.size())), "A" + runs + "-" + tubes.size(), day);
      tubes.add(draw);
      String marker = further && random.nextInt(3) > 0 ? "CD81" : "CD43";
      Path file = folder.resolve(name(tubes.size()));
      TinyTube.write(file, random.nextLong(), 200, marker, "$DATE", day.toString());
      lying.add(touched(file));
      truth.ran(Sha256.of(file), draw);
    }
    return tubes;
  }

  private void write(Path folder, List<Draw> tubes, Slip slip) throws IOException {
    List<String> lines = new ArrayList<>(List.of("file;mrn;name;dob;accession;collected;specimen"));
    String blank = PLACEHOLDERS.get(random.nextInt(PLACEHOLDERS.size()));
    for (Draw draw : tubes) {
      String[] cells = cells(name(lines.size()), draw);
      boolean last = lines.size() == tubes.size();
      switch (slip) {
        case PLACEHOLDERS -> {
          cells[1] = blank;
          cells[2] = "";
          cells[3] = "";
          cells[4] = blank;
        }
        case ZEROS_DROPPED -> cells[1] = cells[1].replaceFirst("^0+", "");
        case MONTH_FIRST -> cells[5] = last ? "02/27/2025" : cells[5];
        case IMPOSSIBLE_DATE -> cells[5] = random.nextBoolean() ? "01/01/2162" : "01/01/1928";
        default -> {}
      }
      lines.add(String.join(";", cells));
    }
    if (slip == Slip.TUBE_NEVER_RUN) {
      Draw cancelled =
          new Draw(another(tubes.getFirst().person()), "C" + runs, tubes.getFirst().day());
      lines.add(String.join(";", cells(name(lines.size()), cancelled)));
    }
    if (slip == Slip.ONE_TUBE_SAVED_TWICE) {
      String copy = "Tube_copy" + runs + ".fcs";
      lying.add(touched(Files.copy(lying.getFirst(), folder.resolve(copy))));
      Draw second =
          new Draw(another(tubes.getFirst().person()), "B" + runs, tubes.getFirst().day());
      lines.add(String.join(";", cells(copy, second)));
    }
    touched(Files.write(folder.resolve("sheet.csv"), lines));
  }

  private List<Imported> bringIn(Path folder, boolean watching, Identity typed, String step) {
    List<Imported> told = new ArrayList<>();
    try {
      if (watching) {
        for (int seconds : new int[] {0, 40, 130}) {
          clock = clock.plusSeconds(seconds);
          told.addAll(watched.poll());
        }
      } else {
        var request =
            new Importer.Request(List.of(folder), Optional.empty(), typed, ReadOptions.DEFAULTS);
        lab.importer().run(technician, request, Progress.NONE, told::add);
      }
    } catch (BadFileException _) {
      truth.expect(!watching, Harm.WATCH_STOPPED, step);
    }
    told.stream()
        .flatMap(
            each -> each instanceof Imported.Kept kept ? Stream.of(kept.fate()) : Stream.empty())
        .forEach(fate -> tally.count(fate.name()));
    truth.check(step, Set.of(technician.login()));
    return told;
  }

  private Person another(Person than) {
    List<Person> others = people.stream().filter(each -> !each.equals(than)).toList();
    return others.get(random.nextInt(others.size()));
  }

  /** A file that replaces another of its size within one tick of the real clock still looks new. */
  private Path touched(Path file) throws IOException {
    clock = clock.plusSeconds(1);
    return Files.setLastModifiedTime(file, FileTime.from(clock));
  }

  private static String[] cells(String file, Draw draw) {
    Person person = draw.person();
    return new String[] {
      file,
      person.id(),
      person.name(),
      DAY_FIRST.format(person.born()),
      draw.accession(),
      DAY_FIRST.format(draw.day()),
      "PB"
    };
  }

  private static String name(int tube) {
    return "Tube_00" + tube + ".fcs";
  }
}
