/* Asks a player who has no name yet for one. */
#include "ui/form.h"
#include "views.h"

static const struct form_field *submit(struct ui *ui, const struct form *form)
{
    const struct form_field *field = &form->fields[0];
    struct name name = ui->options.offered_name;

    if (field->text[0] && !name_tidy(field->text, &name))
        return field;
    client_take_name(ui->client, &name);
    return NULL;
}

void name_view_open(struct ui *ui)
{
    form_open(ui, &(struct form){
                      .title = "What is your name?",
                      .subtitle = "Type one, or take the one offered.",
                      .submit = submit,
                      .fields = {{"name", NAME_RULE, ui->options.offered_name.text,
                                  .takes_spaces = true}},
                      .count = 1,
                  });
}
