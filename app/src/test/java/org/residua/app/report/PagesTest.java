package org.residua.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagesTest {
  @Test
  void anyNameStaysSelectableText() throws IOException {
    String names = "O'Brien <b>& (x)\\ Παπαδόπουλος Щербакова Nguyễn Łukasz office";
    String text = PdfText.of(Pages.titled("Title", "Subject").paragraph(names).finish());
    assertThat(text).contains(names, "Page 1 of 1", Product.RESEARCH_USE);
  }

  @Test
  void aCharacterOutsideTheFontIsSpeltOut() throws IOException {
    byte[] pdf = Pages.titled("T", "S").paragraph("王\u0000a\ud83d\ude00 \ud800").finish();
    assertThat(PdfText.of(pdf)).contains("[U+738B] a[U+1F600] [U+D800]");
  }

  @Test
  void aLongTableRepeatsItsHeaderAndLosesNoRow() throws IOException {
    List<List<String>> rows =
        IntStream.range(0, 120).mapToObj(i -> List.of("row" + i + "end", "" + i)).toList();
    String text = PdfText.of(Pages.titled("T", "S").table(List.of("Head", "N"), rows).finish());
    assertThat(text).contains("Page 3 of 3").contains(rows.stream().map(List::getFirst).toList());
    assertThat(text.split("Head", -1)).hasSize(4);
  }

  @Test
  void aWordWiderThanThePageIsBroken() throws IOException {
    String text = PdfText.of(Pages.titled("T", "S").paragraph("w".repeat(300)).finish());
    assertThat(text.lines().filter(line -> line.startsWith("w"))).hasSizeGreaterThan(3);
    assertThat(text.chars().filter(each -> each == 'w').count()).isEqualTo(300);
  }

  @Test
  void theSameContentGivesTheSameBytes() {
    assertThat(Pages.titled("T", "S").finish()).isEqualTo(Pages.titled("T", "S").finish());
  }

  @Test
  void csvKeepsTextAsTextAndNumbersAsNumbers(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.csv");
    Csv.write(file, List.of("a"), csv -> csv.row("=1+1", "-x", "a,\"b", -2, 1e-5, Double.NaN));
    assertThat(Files.readString(file)).isEqualTo("a\n'=1+1,'-x,\"a,\"\"b\",-2,0.00001,\n");
  }

  @ParameterizedTest
  @CsvSource({"../x,x", "A|B^C,A_B_C", "=1+1,1_1", "CON,_CON", "'..',_", "Щ é,Щ_é"})
  void fileNamesAreHarmless(String text, String name) {
    assertThat(FileNames.safe(text)).isEqualTo(name);
  }
}
