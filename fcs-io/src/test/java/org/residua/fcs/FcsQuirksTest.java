package org.residua.fcs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.fcs.FileWarning.Kind;

/** The defects for which no instrument's file is at hand. */
class FcsQuirksTest {
  @TempDir Path dir;

  private EventTable read(RawFcs file) throws IOException {
    return EventFiles.read(file.save(dir));
  }

  /** The file gives the plain file's values, with just these warnings. */
  private EventTable repaired(RawFcs file, Kind... warnings) throws IOException {
    EventTable table = read(file);
    assertThat(table.column(0)).containsExactly(2, 4);
    assertThat(table.column(1)).containsExactly(3, 5);
    assertThat(table.warnings()).extracting(FileWarning::kind).containsExactly(warnings);
    return table;
  }

  @Test
  void offsetsMayStandInEitherPlaceAlone() throws IOException {
    repaired(new RawFcs());
    repaired(new RawFcs().with("$BEGINDATA=2000", "$ENDDATA=2015").header(0, 0));
    repaired(new RawFcs().with("$BEGINDATA=2000", "$ENDDATA=2015").header(2000, 99_999_999));
    repaired(new RawFcs().with("$BEGINDATA=2000", "$ENDDATA=2015").header(99_999_999, 99_999_999));
  }

  @Test
  void wrongOffsetsAreRepairedWithAWarning() throws IOException {
    repaired(new RawFcs().header(2000, 2000), Kind.DATA_LENGTH_REPAIRED);
    repaired(new RawFcs().header(2000, 2016), Kind.DATA_END_OFF_BY_ONE);
    repaired(
        new RawFcs()
            .header(0, 0)
            .with("$BEGINDATA=70", "$ENDDATA=85")
            .tail("$BEGINDATA/2000/$ENDDATA/2015/"),
        Kind.DUPLICATE_KEYWORD,
        Kind.OFFSETS_DISAGREE);
  }

  @Test
  void theCountMayBeLeftOutOrHaveAnExponent() throws IOException {
    repaired(new RawFcs().with("$TOT=2e+00"));
    repaired(new RawFcs().version("2.0").with("$TOT"));
  }

  @Test
  void emptyValuesAndEscapedDelimitersMayMeetInOneFile() throws IOException {
    EventTable table =
        repaired(
            new RawFcs().with("$P1S=", "$P2S=CD4//CD8", "$FIL=//data//a"),
            Kind.EMPTY_KEYWORD_VALUES);
    assertThat(table.channels()).extracting(Channel::label).containsExactly("", "CD4/CD8");
    assertThat(table.keyword("$FIL")).contains("/data/a");
  }

  @Test
  void supplementalTextIsUsedWithoutItsLeadingDelimiter() throws IOException {
    RawFcs file = new RawFcs().with("$BEGINSTEXT=2016", "$ENDSTEXT=2025");
    assertThat(
            repaired(file.followedBy("$P1S/CD19/".getBytes(ISO_8859_1)))
                .channels()
                .getFirst()
                .label())
        .isEqualTo("CD19");
    repaired(file.followedBy("PK\3\4/\0\1/\2/".getBytes(ISO_8859_1)));
  }

  @Test
  void everyDataTypeIsDecoded() throws IOException {
    repaired(
        new RawFcs()
            .with("$DATATYPE=D", "$P1B=64", "$P2B=64", "$BYTEORD=4,3,2,1")
            .data(ByteBuffer.allocate(32).putDouble(2).putDouble(3).putDouble(4).putDouble(5)));
    repaired(
        new RawFcs()
            .version("3.2")
            .with("$P2DATATYPE=I", "$P2B=64")
            .data(RawFcs.buffer(24).putFloat(2).putLong(3).putFloat(4).putLong(5 + (1L << 40))));
    EventTable unsigned =
        read(
            new RawFcs()
                .with("$DATATYPE=I", "$P1R=4294967296", "$P2R=0")
                .data(RawFcs.buffer(16).putInt(1 << 31).putInt(70_000).putInt(4).putInt(5)));
    assertThat(unsigned.column(0)).containsExactly(0x1p31f, 4);
    assertThat(unsigned.column(1)).containsExactly(70_000, 5);
  }

  @Test
  void floatsAreNeverLogarithmic() throws IOException {
    repaired(new RawFcs().with("$P1E=4,1"), Kind.LOG_SCALE_IGNORED);
  }

  @Test
  void aStrayNotANumberBecomesZero() throws IOException {
    EventTable table =
        read(
            new RawFcs()
                .data(RawFcs.buffer(16).putFloat(Float.NaN).putFloat(3).putFloat(4).putFloat(5)));
    assertThat(table.column(0)).containsExactly(0, 4);
    assertThat(table.warnings())
        .extracting(FileWarning::kind)
        .containsExactly(Kind.NOT_FINITE_VALUES);
  }

  @Test
  void aMatrixWithDecimalCommasIsRejoined() throws IOException {
    Spillover matrix =
        repaired(
                new RawFcs().with("SPILL=2,FL2-A,FL1-A,1,0,0,25,-0,05,1,0"),
                Kind.MATRIX_DECIMAL_COMMAS)
            .spillover()
            .orElseThrow();
    assertThat(matrix.channels()).containsExactly(1, 0);
    assertThat(matrix.matrix()).isDeepEqualTo(new double[][] {{1, 0.25}, {-0.05, 1}});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          SPILL=2,FL1-A,FL2-A,1,0,25,0,1 > MALFORMED
          $SPILL= > MALFORMED
          SPILLOVER=2,FL1-A,FL9-A,1,0.2,0,1 > UNKNOWN_CHANNELS
          $SPILLOVER=2,1,2,1,1,1,1 > SINGULAR
          $SPILLOVER=2,FL1-A,FL2-A,1,0,0,1;SPILL=2,FL1-A,FL2-A,1,0.2,0,1 > IDENTITY
          $P1N=FJComp-FL1-A;SPILL=2,FL1-A,FL2-A,1,0.2,0,1 > ALREADY_APPLIED
          $COMP=2,1,0.2,0,1 > ALREADY_APPLIED
          $COMP=2,1,0.2,0,1;@CRS20BITFORMAT=TRUE > OK
          """)
  void theMatrixHasAStatusAndTheEventsStillLoad(String keywords, SpilloverStatus status)
      throws IOException {
    EventTable table = read(new RawFcs().with(keywords.split(";", -1)));
    assertThat(table.spilloverStatus()).isEqualTo(status);
    assertThat(table.column(0)).containsExactly(2, 4);
    assertThat(table.warnings().stream().anyMatch(w -> w.kind() == Kind.MATRIX_UNUSABLE))
        .isEqualTo(status.unusable());
  }

  @Test
  void ofSeveralSamplesInOneFileNoneIsChosenUnasked() throws IOException {
    Path plate =
        new RawFcs()
            .with("$WELLID=A1")
            .chain(new RawFcs().chain(new RawFcs().with("$P1G=2")))
            .save(dir);
    assertThatThrownBy(() -> EventFiles.read(plate))
        .isInstanceOfSatisfying(
            AmbiguousFileException.class,
            e -> assertThat(e.details()).isEqualTo(List.of("A1 2 events", "2 events", "2 events")));
    EventTable third = EventFiles.read(plate, ReadOptions.DEFAULTS.withDataset(2));
    assertThat(third.column(0)).containsExactly(1, 2);
    assertThat(third.origin(1).source().dataset()).isEqualTo(2);
    repaired(new RawFcs().with("$NEXTDATA=9000"), Kind.DATASET_UNREADABLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          $TOT=1 > $TOT says 1 events, but the data segment holds 2
          $TOT=0 > $TOT says 0 events, but the data segment holds 2
          $TOT=2000000000 > truncated: 2000000000 events need 16000000000 bytes
          $TOT=-2 > $TOT is "-2"
          $PAR=100000 > 100,000 channels; the limit is 4,096
          $PAR=3 > $P3B
          $DATATYPE=A > ASCII
          $MODE=U > histograms
          $BYTEORD=3,4,1,2 > byte order "3,4,1,2"
          """)
  void whatCannotBeTrustedIsRefusedWithItsCause(String keyword, String cause) {
    assertThatThrownBy(() -> read(new RawFcs().with(keyword)))
        .isInstanceOf(BadFileException.class)
        .hasMessageStartingWith("tube.001: ")
        .hasMessageContaining(cause);
  }

  @Test
  void missingAndEmptyFilesAreRefused() throws IOException {
    assertThatThrownBy(() -> EventFiles.read(dir.resolve("gone.fcs")))
        .hasMessage("gone.fcs: no such file or folder");
    Path empty = Files.createFile(dir.resolve("empty.fcs"));
    assertThatThrownBy(() -> EventFiles.read(empty)).hasMessage("empty.fcs: the file is empty");
  }
}
