<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua-engine</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>residua-engine-baseline</artifactId>
  <description>The clustering methods that the paper compares against.</description>

  <dependencies>
    <dependency>
      <groupId>org.residua</groupId>
      <artifactId>residua-engine-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
