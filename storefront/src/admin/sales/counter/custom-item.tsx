import { parsePesos } from '@vitrina/shared/platform/pesos'
import { useState, type ReactElement } from 'react'
import { FormDialog } from '~/forms/form-dialog'
import { useT } from '~/lib/use-t'
import { DialogButton } from '~/ui/dialog-button'
import { PlusIcon } from '~/ui/icons'
import { TextField } from '~/ui/text-field'
import type { Ticket } from './use-ticket'

function CustomItemDialog({
  ticket,
  onClose,
}: {
  ticket: Ticket
  onClose: () => void
}): ReactElement {
  const t = useT()
  const [typed, setTyped] = useState({ name: '', price: '' })
  const [wasTried, setTried] = useState(false)
  const [name, price] = [typed.name.trim(), parsePesos(typed.price)]

  function add(): void {
    if (!name || !price) return setTried(true)
    ticket.addCustom({ name, price })
    onClose()
  }

  return (
    <FormDialog
      title={t('counter.custom')}
      action={t('counter.custom.add')}
      onSubmit={add}
      onClose={onClose}
    >
      <TextField
        label={t('counter.custom.name')}
        hint={t('counter.custom.hint')}
        error={wasTried && !name ? t('field.required') : undefined}
        maxLength={120}
        required
        value={typed.name}
        onChange={({ target }) => setTyped({ ...typed, name: target.value })}
      />
      <TextField
        label={t('counter.custom.price')}
        error={wasTried && !price ? t('counter.problem.price') : undefined}
        inputMode="decimal"
        required
        value={typed.price}
        onChange={({ target }) => setTyped({ ...typed, price: target.value })}
      />
    </FormDialog>
  )
}

export function CustomItemButton({ ticket }: { ticket: Ticket }): ReactElement {
  const t = useT()
  return (
    <DialogButton
      variant="link"
      size="sm"
      alignSelf="start"
      my="-2"
      dialog={(onClose) => <CustomItemDialog {...{ ticket, onClose }} />}
    >
      <PlusIcon size={16} />
      {t('counter.custom')}
    </DialogButton>
  )
}
