package dev.ryanhcode.sable.api.physics;

public interface PhysicsPipelineBody {}
