package org.residua.engine.panel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.fcs.EventTable;

/** Whole names, and the questions that names raise. */
class LabelsTest {
  /** Channels written as "name" or "name|label", each with values of its own. */
  private static Panel panel(String... channels) {
    EventTable.Builder table = EventTable.builder("tube");
    for (String channel : channels) {
      String[] parts = (channel + "|").split("\\|", -1);
      table.channel(parts[0], parts[1], new float[] {channel.hashCode()});
    }
    return Panel.of(table.build());
  }

  @Test
  void everyPublicLabelIsReadRightlyOrLeftUnread() {
    List<List<String>> rows = NameTable.rows("public-labels.txt");
    int right = 0;
    for (List<String> row : rows) {
      String[] parts = row.getFirst().split(" > ", -1);
      Panel panel = panel(parts[0]);
      if (panel.channel(0).use().equals(parts[1])) {
        right++;
      } else {
        assertThat(panel.unknown()).as(parts[0] + " as " + panel.channel(0).use()).hasSize(1);
      }
    }
    assertThat(rows).hasSizeGreaterThan(200);
    assertThat(rows.size() - right).isLessThanOrEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          CD45 RA > CD45RA
          cd45_ro PE > CD45RO
          CD45.RO > CD45RO
          CD45RB 705 > CD45RB
          CD45 RB705 > CD45
          CD45 R-PE > CD45
          CD45 R1-A > CD45
          CD79-a > CD79a
          CD79a 700 > CD79a
          CD79α APC > CD79a
          CD200-R > CD200R
          CD3 zeta > CD247
          CD19 CAR > CD19 CAR
          CD19CAR PE > CD19 CAR
          CAR-CD19 > CD19 CAR
          CD19-Fc FITC > CD19 Fc
          CD19t > CD19T
          CD3IgD > CD3+IgD
          IgDCD3 > IgD+CD3
          CD79bIgM > CD79b+IgM
          CD20CD4 > CD20+CD4
          KappaCD56 > Kappa+CD56
          CD4/5 > CD4+CD5
          CD3_14_19 > CD3+CD14+CD19
          CD19 (SJ25C1) BV786 > CD19
          CD19 iFluor 594 > CD19
          CD197 (CCR7) > CD197
          19-ECD > CD19
          16+56 PE > CD16+CD56
          45RA FITC > CD45RA
          530 FITC > Unused
          L/D Near-IR > Viability
          LD Aqua > Viability
          ViViD > Viability
          FVS575V > Viability
          FVD eFluor 780 > Viability
          Viobility 405/520 > Viability
          ViaKrome 808 > Viability
          Ghost Dye Red 780 > Viability
          Helix NP NIR > Viability
          TO-PRO-3 > Viability
          SYTOX AADvanced > Viability
          Calcein viability > Calcein
          PI3K > PI3K
          ZombieYellow > Viability
          SytoxGreen > Viability
          GhostV510 > Viability
          Hoechst 33258 > Viability
          Dump/LD > Dump/LD
          cyCD79 > CD79a
          cyCD79b > CD79b
          CD19 pY531 > CD19 pY531
          CD81 JS-81 FITC > CD81
          CD45 J.33 KrO > CD45
          CD3 UCHT-1 > CD3
          BL-SSC-A > SSC-A
          Acquisition Time > Time
          """)
  void aLabelIsReadByItsWholeNames(String label, String use) {
    assertThat(panel("FL1|" + label).channel(0).use()).isEqualTo(use);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FL1-A|CD19,FL2-A|CD19",
        "FL1-A|CD19,FL2-H|CD19",
        "PE-A|CD19 PE,APC-A|cd19",
        "CD19,CD19.1",
        "FL1-A|CD19+CD4,FL2-A|CD19+CD8"
      })
  void twoClaimsToOneMarkerAreTheSameQuestionInAnyOrder(String pair) {
    List<String> channels = new ArrayList<>(List.of((pair + ",FSC-A,FL9-A|CD5").split(",", -1)));
    ChannelQuestion first = panel(channels.toArray(String[]::new)).questions().getFirst();
    assertThat(first.text()).endsWith("each claim to be CD19. Which is it?");
    for (int seed = 0; seed < 6; seed++) {
      Collections.shuffle(channels, new Random(seed));
      assertThat(panel(channels.toArray(String[]::new)).questions())
          .extracting(ChannelQuestion::text)
          .containsExactly(first.text());
    }
  }

  @Test
  void anUnknownWordBesideAMarkerIsAQuestionUnlessTheMarkerHasItsOwnChannel() {
    Panel doubtful = panel("FL1|CD19 binder", "FL2|CD5");
    assertThat(doubtful.has("CD19")).isFalse();
    assertThat(doubtful.questions()).singleElement().asString().contains("CD19 binder");
    assertThat(panel("FL1|CD19 binder", "FL2|CD19").questions()).isEmpty();
  }

  @Test
  void aViabilityDyeOnASharedDetectorIsAQuestion() {
    assertThat(panel("FL1|CD14/Live-Dead").questions()).hasSize(1);
  }
}
