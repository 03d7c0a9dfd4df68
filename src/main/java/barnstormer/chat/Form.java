package barnstormer.chat;

import java.util.List;

/** A pop-up of text inputs. It cannot be the answer to another form. */
public record Form(ControlId id, String title, List<Input> inputs) implements Reply {
    public record Input(
            String name, String label, String hint, String text, int longest, boolean required, boolean multiline) {
        public Input {
            Limits.require(text.length() <= longest && longest <= Limits.FORM_TEXT, "a form's text is too long");
            label = Limits.label(label, Limits.FORM_TITLE);
            hint = Limits.label(hint, Limits.OPTION);
        }

        public static Input line(String name, String label, int longest) {
            return new Input(name, label, "", "", longest, true, false);
        }

        public static Input paragraph(String name, String label) {
            return new Input(name, label, "", "", Limits.FORM_TEXT, true, true);
        }

        public Input hint(String example) {
            return new Input(name, label, example, text, longest, required, multiline);
        }

        public Input filled(String already) {
            return new Input(name, label, hint, already, longest, required, multiline);
        }

        public Input optional() {
            return new Input(name, label, hint, text, longest, false, multiline);
        }
    }

    public Form {
        Limits.require(id.fits(), "a control id is too long");
        Limits.require(!inputs.isEmpty() && inputs.size() <= Limits.FORM_INPUTS, "a form holds 1 to 5 inputs");
        title = Limits.label(title, Limits.FORM_TITLE);
    }

    public static Form of(ControlId id, String title, Input... inputs) {
        return new Form(id, title, List.of(inputs));
    }
}
