package net.minecraft.commands;

import com.mojang.brigadier.suggestion.Suggestions;
import com.mojang.brigadier.suggestion.SuggestionsBuilder;
import java.util.concurrent.CompletableFuture;

public interface SharedSuggestionProvider {
    static CompletableFuture<Suggestions> suggest(Iterable<String> choices, SuggestionsBuilder builder) {
        throw new UnsupportedOperationException();
    }
}
