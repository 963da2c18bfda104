import { chakra } from '@chakra-ui/react'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { CameraIcon } from '../../ui/icons'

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

/** The input covers the zone, so the browser takes drops itself, and a phone offers its camera. */
export function PhotoPicker({ onPick }: { onPick: (files: File[]) => void }): ReactElement {
  const t = useT()
  const [isDragging, setDragging] = useState(false)
  return (
    <Zone
      data-dragging={isDragging || undefined}
      onDragEnter={() => setDragging(true)}
      onDragLeave={() => setDragging(false)}
      onDrop={() => setDragging(false)}
    >
      <CameraIcon size={28} />
      <chakra.span fontWeight="medium">{t('productForm.addPhotos')}</chakra.span>
      <chakra.span color="fg.muted" fontSize="xs">
        {t('productForm.addPhotosHint')}
      </chakra.span>
      <input
        type="file"
        accept="image/*,.heic,.heif"
        multiple
        onChange={({ target }) => {
          onPick([...(target.files ?? [])])
          target.value = ''
        }}
      />
    </Zone>
  )
}
