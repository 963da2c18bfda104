import { useState, type ReactElement, type ReactNode } from 'react'
import { Button, type ButtonProps } from './button'

type DialogButtonProps = ButtonProps & { dialog: (onClose: () => void) => ReactNode }

export function DialogButton({ dialog, ...props }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button variant="outline" onClick={() => setOpen(true)} {...props} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  )
}
