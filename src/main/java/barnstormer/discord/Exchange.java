package barnstormer.discord;

import barnstormer.chat.Form;
import barnstormer.chat.Message;
import barnstormer.chat.Reply;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IAutoCompleteCallback;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IModalCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one path by which an interaction is answered, at once or after a deferral. */
final class Exchange {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    private enum State {
        WAITING,
        THINKING_PUBLICLY,
        THINKING_PRIVATELY,
        KEEPING_THE_CARD,
        ANSWERED
    }

    private final GenericInteractionCreateEvent event;
    private final boolean likelyPrivate;
    private final long arrived = System.nanoTime();
    private State state = State.WAITING;

    Exchange(GenericInteractionCreateEvent event, boolean likelyPrivate) {
        this.event = event;
        this.likelyPrivate = likelyPrivate;
    }

    /** Buys time, if no answer has come this long after the interaction arrived. */
    synchronized void deferIfOlderThan(long nanos) {
        if (state != State.WAITING
                || System.nanoTime() - arrived < nanos
                || !(event instanceof IReplyCallback replying)) {
            return;
        }
        if (hasCard()) {
            state = State.KEEPING_THE_CARD;
            ((IMessageEditCallback) event).deferEdit().queue(null, this::log);
        } else {
            state = likelyPrivate ? State.THINKING_PRIVATELY : State.THINKING_PUBLICLY;
            replying.deferReply(likelyPrivate).queue(null, this::log);
        }
    }

    /** Completes, never exceptionally, when all of the reply has been sent or given up on. */
    CompletableFuture<?> answer(Reply reply) {
        State before;
        synchronized (this) {
            before = state;
            state = State.ANSWERED;
        }
        return attempt(() -> send(reply, before)).handle((sent, failure) -> {
            if (failure != null) {
                log(failure);
            }
            return true;
        });
    }

    private CompletableFuture<?> send(Reply reply, State before) {
        if (reply instanceof Reply.Suggestions suggestions) {
            return ((IAutoCompleteCallback) event)
                    .replyChoices(Payloads.choices(suggestions.suggestions()))
                    .submit();
        }
        if (reply instanceof Form form) {
            return before == State.WAITING
                    ? ((IModalCallback) event).replyModal(Payloads.modal(form)).submit()
                    : send(Message.refusal("The bot was too busy to open that form in time. Try again."), before);
        }
        if (reply instanceof Message message) {
            CompletableFuture<?> sent = before == State.WAITING ? sendFirst(message) : sendLate(message, before);
            Message next = message.followUp();
            return next == null ? sent : sent.thenCompose(done -> followUp(next));
        }
        return CompletableFuture.completedFuture(true);
    }

    /** JDA turns a deferral that has content into a whole reply, which spares building the message twice. */
    private CompletableFuture<?> sendFirst(Message message) {
        RestAction<?> action = replacesCard(message)
                ? ((IMessageEditCallback) event)
                        .editMessage(Payloads.filled(new MessageEditBuilder(), message)
                                .build())
                : Payloads.filled(((IReplyCallback) event).deferReply(isPrivate(message)), message);
        return action.submit();
    }

    /** A deferral fixes who sees the first answer, so one of the other kind goes as a follow-up. */
    private CompletableFuture<?> sendLate(Message message, State before) {
        Message alone = message.alone();
        if (before == State.KEEPING_THE_CARD) {
            return replacesCard(message)
                    ? edit(alone)
                            .exceptionallyCompose(refused -> followUp(alone).thenApply(sent -> true))
                    : followUp(alone);
        }
        if (isPrivate(message) == (before == State.THINKING_PRIVATELY)) {
            return edit(alone);
        }
        return edit(Message.saying(isPrivate(message) ? "Answered privately." : "Done."))
                .thenCompose(done -> followUp(alone));
    }

    private CompletableFuture<Boolean> edit(Message message) {
        return hook().editOriginal(
                        Payloads.filled(new MessageEditBuilder(), message).build())
                .submit()
                .thenApply(edited -> true);
    }

    private CompletableFuture<?> followUp(Message message) {
        CompletableFuture<?> sent = hook().sendMessage(
                        Payloads.filled(new MessageCreateBuilder(), message).build())
                .setEphemeral(isPrivate(message))
                .submit();
        Message next = message.followUp();
        return next == null ? sent : sent.thenCompose(done -> followUp(next));
    }

    private InteractionHook hook() {
        return ((IReplyCallback) event).getHook();
    }

    private boolean hasCard() {
        return event instanceof ModalInteractionEvent form
                ? form.getMessage() != null
                : event instanceof IMessageEditCallback;
    }

    private boolean replacesCard(Message message) {
        return message.delivery() == Message.Delivery.IN_PLACE && hasCard();
    }

    /** A card that cannot be replaced may have been private, so what stands in for it is. */
    private static boolean isPrivate(Message message) {
        return message.delivery() != Message.Delivery.PUBLIC;
    }

    private static CompletableFuture<?> attempt(Supplier<CompletableFuture<?>> sending) {
        try {
            return sending.get();
        } catch (RuntimeException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    private void log(Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (!(cause instanceof ErrorResponseException refused)) {
            LOG.error("The answer to interaction {} was not sent", event.getId(), cause);
        } else if (event instanceof IAutoCompleteCallback
                || refused.getErrorResponse() == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED) {
            LOG.debug("A late or repeated answer to interaction {} was refused", event.getId());
        } else {
            LOG.warn(
                    "Discord refused the answer to interaction {}: {} {}",
                    event.getId(),
                    refused.getErrorCode(),
                    refused.getMeaning());
        }
    }
}
