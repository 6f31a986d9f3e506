/* The instruction cache holds 16 KiB, and two addresses that far apart share a line. Functions that
   run in one loop are kept side by side here, or a chance overlap can halve their speed. The
   patterns match mangled names, in which each word follows its length. The first match counts. */
/* Triangles on the RSP. */
*(.text.*14depth_triangle* .text.*15begin_triangles*)
/* Once for each scene. */
*(.text.*4Pose10looking_at* .text.*9rsp_scene* .text.*7area_of* .text.*14clear_depth_in*)
*(.text.*8Lighting3new* .text.*8sort_out*)
/* Meshes on the RSP. The two ends overlap in the cache, but a loop uses only one of them. */
*(.text.*3rsp9draw_many*)
*(.text.*7ng_math4trig* .text.*3rsp8draw_any* .text.*4View5place* .text.*3rsp9send_runs*)
*(.text.*3rsp10draw_whole* .text.*3rsp5begin* .text.*3rsp4send*)
/* A change of material or of texture. */
*(.text.*12send_changes* .text.*7Texture6upload*)
*(.text.*12open_command7prepare* .text.*5relay4wake* .text.*5relay9end_batch* .text.*5relay9hand_over*)
*(.text.*11look_at_rsp* .text.*10next_batch* .text.*8use_mode* .text.*22use_mode_cutting_below*)
*(.text.*15replace_scissor* .text.*16set_scissor_area*)
*(.text.*14use_prim_color* .text.*7Encoder*5Queue*6change* .text.*9use_image*)
*(.text.*5scene3rsp*)
/* Text in the built-in font. */
*(.text.*4core3fmt5write* .text.*12pad_integral* .text.*3fmt3num3imp* .text.*7Decimal*3fmt*)
*(.text.*5Marks*5Write* .text.*11styled_text* .text.*4Rdpq5lines* .text.*10whole_line*)
/* Rectangles and sprites. */
*(.text.*9fill_many* .text.*16sprite_blit_many* .text.*8any_blit* .text.*13any_rectangle*)
*(.text.unlikely .text.unlikely.*)
/* A mesh on the CPU, down to the RDP's words. */
*(.text.*3cpu4draw* .text.*6Raster*)
*(.text.*15screen_triangle* .text.*8ng64_rdp8triangle*)
/* Text in a font from the cartridge. */
*(.text.*9FontStyle*4draw* .text.*4Rdpq6stamps* .text.*12sharp_stamps* .text.*7Speller*9write_str*)
/* Everything that runs in an interrupt, which together just fits: the pads, then the mixer. */
*(.text.*11ng64_joybus*3Job* .text.*4Pads5learn* .text.*6joybus4poll* .text.*6joybus2si*)
*(.text.*4pads10record_one* .text.*4pads4send*)
*(.text.ng64_exception .text.ng64_interrupt .text.*9interrupt8dispatch* .text.*11look_at_rsp*)
*(.text.*6driver12on_interrupt* .text.*6driver8on_mixed* .text.*5visit4copy* .text.*5OnRsp*)
*(.text.*5Mixer3mix* .text.*5sound*4Tail*6as_ref* .text.*4Head8play_run*)
*(.text.*4Song*11Performance4play* .text.*8envelope6follow*)
*(.text.*10ng64_mixer4song*)
/* The sweeps of a character and its camera. */
*(.text.*9collision5slide* .text.*9collision6nearby* .text.*9collision4body*)
*(.text.*8Platform7contact* .text.*8Platform9may_reach* .text.*12FollowCamera6escape*)
