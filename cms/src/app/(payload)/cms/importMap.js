import { ProductCell as ProductCell_6577d72383143072f0d2fc411f7c8171 } from '../../../editor-ui/fields/product-cells'
import { LowestPriceCell as LowestPriceCell_6577d72383143072f0d2fc411f7c8171 } from '../../../editor-ui/fields/product-cells'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlockquoteFeatureClient as BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnderlineFeatureClient as UnderlineFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { PesosCell as PesosCell_fbd1e25b53e33ed49b960ae24084320d } from '../../../editor-ui/fields/pesos-cell'
import { PesosField as PesosField_75d706661ef01f2815e849cc738c23e6 } from '../../../editor-ui/fields/pesos-field'
import { NameCell as NameCell_fbe61e33c1b3e94971faaae95f0b889f } from '../../../editor-ui/fields/name-cell'
import { SwatchCell as SwatchCell_1a55dd3afab552978f26513a1f61b3e8 } from '../../../editor-ui/fields/swatch-cell'
import { ContentRowLabel as ContentRowLabel_599a9d3dd818207f2a81d23ee32b5644 } from '../../../editor-ui/fields/content-row-label'
import { BlocksFeatureClient as BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UploadFeatureClient as UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { EditorsPublishButton as EditorsPublishButton_1e7616a18f043b30a240d33c71801b3a } from '../../../editor-ui/fields/publishing-buttons'
import { EditorsUnpublishButton as EditorsUnpublishButton_1e7616a18f043b30a240d33c71801b3a } from '../../../editor-ui/fields/publishing-buttons'
import { ShopMark as ShopMark_55837778a5ac58a4d7193130453f18a9 } from '../../../editor-ui/frame/shop-mark'
import { NavEnd as NavEnd_973a336eedab2a4d503b8fe66a566681 } from '../../../editor-ui/frame/navigation'
import { Welcome as Welcome_19f68a8af2524e10cf08b30edf1bd823 } from '../../../editor-ui/frame/welcome'
import { NavStart as NavStart_973a336eedab2a4d503b8fe66a566681 } from '../../../editor-ui/frame/navigation'
import { WordingView as WordingView_7818939ade5ba760ec0318afc534f9c7 } from '../../../editor-ui/wording/wording-view'
import { DeskView as DeskView_5ea61bbdcf8807893adbe31ad835175f } from '../../../editor-ui/desk/desk-view'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/editor-ui/fields/product-cells#ProductCell": ProductCell_6577d72383143072f0d2fc411f7c8171,
  "/editor-ui/fields/product-cells#LowestPriceCell": LowestPriceCell_6577d72383143072f0d2fc411f7c8171,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlockquoteFeatureClient": BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnderlineFeatureClient": UnderlineFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/editor-ui/fields/pesos-cell#PesosCell": PesosCell_fbd1e25b53e33ed49b960ae24084320d,
  "/editor-ui/fields/pesos-field#PesosField": PesosField_75d706661ef01f2815e849cc738c23e6,
  "/editor-ui/fields/name-cell#NameCell": NameCell_fbe61e33c1b3e94971faaae95f0b889f,
  "/editor-ui/fields/swatch-cell#SwatchCell": SwatchCell_1a55dd3afab552978f26513a1f61b3e8,
  "/editor-ui/fields/content-row-label#ContentRowLabel": ContentRowLabel_599a9d3dd818207f2a81d23ee32b5644,
  "@payloadcms/richtext-lexical/client#BlocksFeatureClient": BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UploadFeatureClient": UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/editor-ui/fields/publishing-buttons#EditorsPublishButton": EditorsPublishButton_1e7616a18f043b30a240d33c71801b3a,
  "/editor-ui/fields/publishing-buttons#EditorsUnpublishButton": EditorsUnpublishButton_1e7616a18f043b30a240d33c71801b3a,
  "/editor-ui/frame/shop-mark#ShopMark": ShopMark_55837778a5ac58a4d7193130453f18a9,
  "/editor-ui/frame/navigation#NavEnd": NavEnd_973a336eedab2a4d503b8fe66a566681,
  "/editor-ui/frame/welcome#Welcome": Welcome_19f68a8af2524e10cf08b30edf1bd823,
  "/editor-ui/frame/navigation#NavStart": NavStart_973a336eedab2a4d503b8fe66a566681,
  "/editor-ui/wording/wording-view#WordingView": WordingView_7818939ade5ba760ec0318afc534f9c7,
  "/editor-ui/desk/desk-view#DeskView": DeskView_5ea61bbdcf8807893adbe31ad835175f,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
