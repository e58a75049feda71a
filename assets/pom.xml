<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.residua</groupId>
    <artifactId>residua</artifactId>
    <version>1.1.0</version>
  </parent>
  <artifactId>residua-assets</artifactId>
  <description>Icons, stylesheet, fonts and other resources.</description>
</project>
