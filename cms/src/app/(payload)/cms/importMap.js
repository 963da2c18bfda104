import { ProductCell as ProductCell_197b0dceccf30dbd40b2675cd316af76 } from '../../../components/product-cells'
import { LowestPriceCell as LowestPriceCell_197b0dceccf30dbd40b2675cd316af76 } from '../../../components/product-cells'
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
import { PesosCell as PesosCell_f590d0a04297f380e45cfe97335de7e1 } from '../../../components/pesos-cell'
import { PesosField as PesosField_20de32aa3d368ca843df744091526763 } from '../../../components/pesos-field'
import { NameCell as NameCell_3576ccd0e63f82ed86b2f2535570b52b } from '../../../components/name-cell'
import { SwatchCell as SwatchCell_11c089bc5cecd01509870cf9d541f923 } from '../../../components/swatch-cell'
import { ContentRowLabel as ContentRowLabel_7c4da83ffc17365f14c4e5ce06500b23 } from '../../../components/content-row-label'
import { BlocksFeatureClient as BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UploadFeatureClient as UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { EditorsPublishButton as EditorsPublishButton_8f6d76e7ab2faf5c85d77c34ee90cb49 } from '../../../components/publishing-buttons'
import { EditorsUnpublishButton as EditorsUnpublishButton_8f6d76e7ab2faf5c85d77c34ee90cb49 } from '../../../components/publishing-buttons'
import { ShopMark as ShopMark_37551535ebca02949e65c2dcced01ba8 } from '../../../components/frame/shop-mark'
import { NavEnd as NavEnd_232c9f73399f87c2f74ccad7868512b8 } from '../../../components/frame/navigation'
import { Welcome as Welcome_44d1e3e7898ff2a2f06ba97af2dd0ae5 } from '../../../components/frame/welcome'
import { NavStart as NavStart_232c9f73399f87c2f74ccad7868512b8 } from '../../../components/frame/navigation'
import { WordingView as WordingView_8683503ef42c9ddfa651a74ecedfc5b9 } from '../../../components/wording/wording-view'
import { DeskView as DeskView_043e4d888ae08cbc9e4ddf6d60e3a96a } from '../../../components/desk/desk-view'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/components/product-cells#ProductCell": ProductCell_197b0dceccf30dbd40b2675cd316af76,
  "/components/product-cells#LowestPriceCell": LowestPriceCell_197b0dceccf30dbd40b2675cd316af76,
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
  "/components/pesos-cell#PesosCell": PesosCell_f590d0a04297f380e45cfe97335de7e1,
  "/components/pesos-field#PesosField": PesosField_20de32aa3d368ca843df744091526763,
  "/components/name-cell#NameCell": NameCell_3576ccd0e63f82ed86b2f2535570b52b,
  "/components/swatch-cell#SwatchCell": SwatchCell_11c089bc5cecd01509870cf9d541f923,
  "/components/content-row-label#ContentRowLabel": ContentRowLabel_7c4da83ffc17365f14c4e5ce06500b23,
  "@payloadcms/richtext-lexical/client#BlocksFeatureClient": BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UploadFeatureClient": UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/components/publishing-buttons#EditorsPublishButton": EditorsPublishButton_8f6d76e7ab2faf5c85d77c34ee90cb49,
  "/components/publishing-buttons#EditorsUnpublishButton": EditorsUnpublishButton_8f6d76e7ab2faf5c85d77c34ee90cb49,
  "/components/frame/shop-mark#ShopMark": ShopMark_37551535ebca02949e65c2dcced01ba8,
  "/components/frame/navigation#NavEnd": NavEnd_232c9f73399f87c2f74ccad7868512b8,
  "/components/frame/welcome#Welcome": Welcome_44d1e3e7898ff2a2f06ba97af2dd0ae5,
  "/components/frame/navigation#NavStart": NavStart_232c9f73399f87c2f74ccad7868512b8,
  "/components/wording/wording-view#WordingView": WordingView_8683503ef42c9ddfa651a74ecedfc5b9,
  "/components/desk/desk-view#DeskView": DeskView_043e4d888ae08cbc9e4ddf6d60e3a96a,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
