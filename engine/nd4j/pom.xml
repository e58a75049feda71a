<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua-engine</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>residua-engine-nd4j</artifactId>
  <description>The ND4J device, which defines each operation readably.</description>

  <properties>
    <!-- SameDiff prints a line for every operation that it differentiates. -->
    <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.nd4j</groupId>
      <artifactId>${nd4j.backend}</artifactId>
      <version>${nd4j.version}</version>
      <exclusions>
        <exclusion><groupId>com.github.oshi</groupId><artifactId>oshi-core</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.nd4j</groupId>
      <artifactId>${nd4j.backend}</artifactId>
      <version>${nd4j.version}</version>
      <classifier>${native.platform}</classifier>
      <scope>runtime</scope>
      <exclusions>
        <exclusion><groupId>com.github.oshi</groupId><artifactId>oshi-core</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-simulate</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-fcs-io</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
