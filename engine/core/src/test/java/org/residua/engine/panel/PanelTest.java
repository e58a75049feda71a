package org.residua.engine.panel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;

class PanelTest {
  /** Channels written as "name" or "name|label". */
  private static EventTable table(List<String> channels) {
    EventTable.Builder table = EventTable.builder("tube");
    for (String channel : channels) {
      String[] parts = (channel + "|").split("\\|", -1);
      table.channel(parts[0], parts[1], new float[] {5});
    }
    return table.build();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          FL5-A|CD19 PE-Cy7 > CD19 > PE-Cy7
          FL5 INT|cd19-PC7 > CD19 > PE-Cy7
          PE-A|CD79B > CD79b > PE
          FL2|CD79bPE > CD79b > PE
          FL2|CD79β > CD79b >
          FL2|CD 79b > CD79b >
          FL2|CD5APC > CD5 > APC
          FL2|CD20BV421 > CD20 > BV421
          FL2|CD45ECD > CD45 > PE-Texas Red
          FL9|CD45-KrO > CD45 > Krome Orange
          FL9|CD43-AA750 > CD43 > APC-AF750
          FL9|CD45RA FITC > CD45RA > FITC
          Comp-APC-A|CD5 > CD5 > APC
          FJComp-APC-H7-A|CD81 > CD81 > APC-H7
          CD4+CD20:PB-A LOGICAL > CD4+CD20 > Pacific Blue
          CD19/TCRgd:PE Cy7-A LOGICAL > CD19+TCRgd > PE-Cy7
          CD8+IgL:FITC-A LOGICAL > CD8+Lambda > FITC
          CD5:PerCP Cy5-5-A LOGICAL > CD5 > PerCP-Cy5.5
          PerCPCy5-5 CD45 > CD45 > PerCP-Cy5.5
          CD19.PE.Cy7.A > CD19 > PE-Cy7
          cd200_apc > CD200 > APC
          FL1|CD16/56 > CD16+CD56 >
          FL1|anti-ROR-1 > ROR1 >
          FL1|κ FITC > Kappa > FITC
          FL1|sIg Lambda > Lambda >
          RL 780/60-A|CD19;APC-H7;780/60@640/A > CD19 > APC-H7
          APC-Cy7-A|Live/Dead NIR > Viability > APC-Cy7
          FL4|L/D > Viability >
          FL4|7-AAD > Viability >
          CD49fpur > CD49f >
          Ax488-A|pStat3 > pStat3 > AF488
          Marker 3 > Marker 3 >
          DAPI-A > Unused >
          FITC-A > Unused > FITC
          FL1 INT LOG|FL1 INT LOG > Unused >
          FL1-H|FL1-Height > Unused >
          L1 530-30 > Unused >
          label > Unused >
          Event # > Unused >
          FS INT LIN > FSC-A >
          FS PEAK > FSC-H >
          FS TOF LIN > FSC-W >
          SS Lin > SSC-A >
          fsc.h > FSC-H >
          FSC_W > FSC-W >
          FSC-HLin|Forward Scatter (FSC-HLin) > FSC-H >
          SSC-A Exp-SSC Low > SSC-A >
          FSC LinH > FSC-H >
          P1|FSC-Height > FSC-H >
          HDR-T > Time >
          Time MSW > Unused >
          """)
  void readsTheSpellingsOfLabs(String channel, String use, String dye) {
    PanelChannel read = Panel.of(table(List.of(channel))).channel(0);
    assertThat(read.use()).isEqualTo(use);
    assertThat(read.dye()).isEqualTo(dye == null ? "" : dye);
  }

  @Test
  void theBestCopyOfEachSignalWinsInAnyOrder() {
    List<String> channels =
        new ArrayList<>(
            List.of(
                "FSC-H",
                "FSC-A",
                "SSC-B-A",
                "SSC-A",
                "PE-H|CD19",
                "PE-W|CD19",
                "PE-A|CD19",
                "APC-A|CD5",
                "Comp-APC-A|CD5",
                "PB-A|CD4+CD20",
                "FITC-A|CD20"));
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      Collections.shuffle(channels, random);
      Panel panel = Panel.of(table(channels));
      assertThat(
              List.of(
                  panel.forwardScatter(),
                  panel.sideScatter(),
                  panel.indexOf("CD19"),
                  panel.indexOf("CD5"),
                  panel.indexOf("CD20")))
          .extracting(index -> channels.get(index.orElseThrow()))
          .containsExactly("FSC-A", "SSC-A", "PE-A|CD19", "Comp-APC-A|CD5", "FITC-A|CD20");
      assertThat(panel.markerChannels()).hasSize(4);
    }
  }

  @Test
  void aCorrectionOutranksALabelAndHoldsInAnotherChannelOrder() {
    EventTable first = table(List.of("P1", "FL1|CD19", "FL2|B cells"));
    List<String> keys = ChannelMap.keys(first);
    ChannelMap map = new ChannelMap(Map.of(keys.get(0), "fsc-a", keys.get(2), "cd19"));
    EventTable second = table(List.of("FL2|B cells", "FL1|CD19", "P1"));
    assertThat(ChannelMap.panelId(second)).isEqualTo(ChannelMap.panelId(first));
    assertThat(Panel.of(second, map).channels())
        .extracting(PanelChannel::use)
        .containsExactly("CD19", "Unused", "FSC-A");
  }

  @Test
  void gateFlagsAndClassNumbersAreNoMarkers() {
    EventTable table =
        EventTable.builder("export")
            .channel("CD19+ CD5+", "", new float[] {0, 1, 0, 0, 0, 0, 1, 0, 0, 0})
            .channel("manual", "", new float[] {3, 1, 7, 7, 2, 12, 1, 0, 3, 3})
            .channel("CD5", "", new float[] {3, 1, 7, 7, 2, 12, 1, 0, 3, 3})
            .build();
    assertThat(Panel.of(table).markers()).containsExactly("CD5");
  }

  @Test
  void readsARealCllPanel() {
    Panel panel = Panel.of(EventFiles.read(Shared.path("data/ucsd-cll/7420.tsv")));
    assertThat(panel.channels())
        .extracting(PanelChannel::use)
        .containsExactly(
            "FSC-A", "FSC-H", "FSC-W", "SSC-A", "SSC-H", "SSC-W", "CD45", "CD22", "CD5", "CD19",
            "CD79b", "CD3", "CD81", "CD10", "CD43", "CD38", "Time");
  }
}
