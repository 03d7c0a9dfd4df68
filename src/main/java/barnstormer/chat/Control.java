package barnstormer.chat;

/** Something on a card to press or pick from. */
public sealed interface Control permits Button, Menu {
    ControlId id();
}
