/* Prints the catalogue of messages as a gettext template, for translators. */

#include <battleship.h>
#include <stdio.h>
#include <string.h>

static void print_field(const char *keyword, const char *text)
{
    printf("%s \"", keyword);
    for (; *text; text++)
        printf("%s%c", *text == '"' || *text == '\\' ? "\\" : "", *text);
    puts("\"");
}

int main(void)
{
    printf("#, fuzzy\n"
           "msgid \"\"\n"
           "msgstr \"\"\n"
           "\"Project-Id-Version: libbattleship %d.%d\\n\"\n"
           "\"MIME-Version: 1.0\\n\"\n"
           "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
           "\"Content-Transfer-Encoding: 8bit\\n\"\n",
           BSHIP_VERSION_MAJOR, BSHIP_VERSION_MINOR);

    const char *reason;
    for (int index = 0; (reason = bship_message_reason(index)); index++) {
        const char *english = bship_message_english(reason, BSHIP_NUL_TERMINATED);
        /* The flag has msgfmt check that a translation keeps the placeholders. */
        puts(strstr(english, "{0}") ? "\n#, python-brace-format" : "");
        print_field("msgctxt", reason);
        print_field("msgid", english);
        print_field("msgstr", "");
    }
    return fflush(stdout) != 0;
}
