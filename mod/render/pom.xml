<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>src2mc</groupId>
    <artifactId>src2mc-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>src2mc-render</artifactId>

  <dependencies>
    <dependency>
      <groupId>src2mc</groupId>
      <artifactId>src2mc-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
  </dependencies>
</project>
