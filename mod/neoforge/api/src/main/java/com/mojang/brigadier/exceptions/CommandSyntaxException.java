package com.mojang.brigadier.exceptions;

public class CommandSyntaxException extends Exception {}
