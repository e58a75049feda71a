<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua-engine</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>residua-engine-simulate</artifactId>
  <description>Simulated tubes, with the truth about every event. It knows nothing of screening.</description>

  <dependencies>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-fcs-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
    </dependency>
  </dependencies>
</project>
