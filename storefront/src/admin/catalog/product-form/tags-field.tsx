import { Box, TagsInput } from '@chakra-ui/react'
import { tidyTags } from '@vitrina/shared/catalog/tags'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { controlRecipe } from '~/ui/control-recipe'
import { Field } from '~/ui/field'
import { CloseIcon } from '~/ui/icons'
import type { Problems, ProductDraft } from './product-draft'

type Tags = Pick<ProductDraft, 'tags' | 'typedTag'>
type TagsFieldProps = {
  draft: Tags
  edit: (change: () => Partial<Tags>) => void
  problems: Problems
  hint?: string
}

export function TagsField({ draft, edit, problems, hint }: TagsFieldProps): ReactElement {
  const t = useT()
  return (
    <Field
      label={t('productForm.tags')}
      hint={hint ?? t('productForm.tagsHint')}
      error={problems.tags}
      optional
    >
      {({ id, ...described }) => (
        <TagsInput.Root
          unstyled
          position="relative"
          ids={{ input: id }}
          value={draft.tags}
          inputValue={draft.typedTag}
          onValueChange={({ value }) => edit(() => ({ tags: tidyTags(value) }))}
          onInputValueChange={({ inputValue }) => edit(() => ({ typedTag: inputValue }))}
          invalid={Boolean(problems.tags)}
          editable={false}
          translations={{
            deleteTagTriggerLabel: (tag) => t('productForm.tags.remove', { tag }),
          }}
        >
          <TagsInput.Control
            css={controlRecipe.base}
            display="flex"
            flexWrap="wrap"
            alignItems="center"
            gap="1.5"
            px="1.5"
            py="1"
            _focusWithin={{ outline: '2px solid {colors.accent}', outlineOffset: '-1px' }}
          >
            {draft.tags.map((tag, index) => (
              <TagsInput.Item key={tag} index={index} value={tag} minW="0">
                <TagsInput.ItemPreview
                  display="flex"
                  alignItems="center"
                  ps="3"
                  bg="bg.muted"
                  borderRadius="full"
                  fontSize="sm"
                  _highlighted={{ bg: 'bg.inverted', color: 'fg.inverted' }}
                >
                  <TagsInput.ItemText truncate>{tag}</TagsInput.ItemText>
                  <TagsInput.ItemDeleteTrigger
                    display="grid"
                    placeItems="center"
                    flexShrink={0}
                    boxSize={{ base: 'touch', lg: '8' }}
                    cursor="pointer"
                  >
                    <CloseIcon size={14} />
                  </TagsInput.ItemDeleteTrigger>
                </TagsInput.ItemPreview>
              </TagsInput.Item>
            ))}
            <TagsInput.Input
              {...described}
              flex="1 1 6rem"
              minW="0"
              h="8"
              px="2"
              bg="transparent"
              _focusVisible={{ outline: 'none' }}
            />
          </TagsInput.Control>
          {/* Chakra's own announcements are made outside the dialog, where nobody hears them. */}
          <TagsInput.Context>
            {({ getItemState }) => {
              const tag = draft.tags.find(
                (value, index) => getItemState({ value, index }).highlighted,
              )
              return (
                <Box aria-live="polite" srOnly>
                  {tag
                    ? t('productForm.tags.selected', { tag })
                    : t('productForm.tags.count', { count: draft.tags.length })}
                </Box>
              )
            }}
          </TagsInput.Context>
        </TagsInput.Root>
      )}
    </Field>
  )
}
