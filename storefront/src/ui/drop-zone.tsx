import { chakra, type HTMLChakraProps } from '@chakra-ui/react'
import { useState, type ReactElement, type ReactNode } from 'react'

const Zone = chakra('label', {
  base: {
    position: 'relative',
    display: 'grid',
    placeContent: 'center',
    justifyItems: 'center',
    gap: '1',
    p: '5',
    border: '1px dashed {colors.border.emphasized}',
    borderRadius: 'md',
    fontSize: 'sm',
    textAlign: 'center',
    _only: { gridColumn: '1 / -1' },
    '&:hover, &[data-dragging]': { bg: 'accent.subtle', borderColor: 'accent' },
    '&:has(:focus-visible)': { outline: '2px solid {colors.accent}' },
    '& input': { position: 'absolute', inset: '0', boxSize: 'full', opacity: 0, cursor: 'pointer' },
  },
})

type DropZoneProps = HTMLChakraProps<'label'> & {
  icon?: ReactNode
  label: string
  hint?: string
  accept: string
  multiple?: boolean
  onPick: (files: File[]) => void
}

/** The input covers the zone, so the browser takes drops itself, and a phone offers its camera. */
export function DropZone({
  icon,
  label,
  hint,
  accept,
  multiple,
  onPick,
  ...props
}: DropZoneProps): ReactElement {
  const [isDragging, setDragging] = useState(false)
  return (
    <Zone
      data-dragging={isDragging || undefined}
      onDragEnter={() => setDragging(true)}
      onDragLeave={() => setDragging(false)}
      onDrop={() => setDragging(false)}
      {...props}
    >
      {icon}
      <chakra.span fontWeight="medium">{label}</chakra.span>
      {hint && (
        <chakra.span color="fg.muted" fontSize="xs">
          {hint}
        </chakra.span>
      )}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])])
          target.value = ''
        }}
      />
    </Zone>
  )
}
