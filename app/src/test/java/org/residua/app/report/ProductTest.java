package org.residua.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProductTest {
  @Test
  void theVersionIsTheBuildsOwn() {
    assertThat(Path.of(System.getProperty("residua.root"), "pom.xml"))
        .content()
        .containsPattern("<artifactId>residua</artifactId>\\s*<version>" + Product.VERSION + "<");
  }

  @ParameterizedTest
  @CsvSource({
    "$Format:%H$, 0123456789abcdef, (0123456789)",
    "$Format:%H$, 0123456789abcdef-dirty, '(0123456789, modified)'",
    "abcdef0123abcdef, 0123456789abcdef-dirty, (abcdef0123)",
    "$Format:%H$, '', (unknown build)"
  })
  void aBuildNamesItsCommit(String archive, String checkout, String ending) {
    assertThat(Product.signature(archive, checkout))
        .isEqualTo("Residua " + Product.VERSION + " " + ending);
  }
}
