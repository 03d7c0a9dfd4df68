package barnstormer.chat;

import java.util.List;

/** Who is asking, and where. A manager has Manage Server. A thread is a channel of its own. */
public record Caller(long server, long channel, long member, String name, boolean manager, List<Long> roles) {}
