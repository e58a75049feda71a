package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.records.identity.WhiteCount;

class WhiteCountTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "6.2|6.2",
        "6,2|6.2",
        "6.2 x 10^9/L|6.2",
        "6.2 ×10⁹/l|6.2",
        "6.2 10E9/L|6.2",
        "6.2 K/µL|6.2",
        "6200/uL|6.2",
        "6,200 cells/mm3|6.2",
        "310|310",
        "0.08|0.08"
      })
  void aCountIsReadInItsUnit(String typed, double count) {
    assertThat(WhiteCount.parse(typed)).hasValue(count);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "pending", "6200", "6,200", "6.200", "<0.1", "0", "6.2/uL", "6.2 g/dL"})
  void whatIsInDoubtIsNotRead(String typed) {
    assertThat(WhiteCount.parse(typed)).isEmpty();
  }
}
