/* The layout of a program on the built-in runtime. */

ENTRY(_start)

PHDRS { program PT_LOAD; }

SECTIONS {
    /* The first kilobyte of RAM is the exception vectors'. */
    . = 0x80000400;

    .text : {
        __text_start = .;
        KEEP(*(.text.boot))
        INCLUDE ng64-hot.ld
        *(.text .text.*)
        INCLUDE ng64-detours.ld
        __text_end = .;
    } :program

    .rodata : ALIGN(16) {
        *(.rodata .rodata.[!c]*)
        /* The float constants, and the statics after them: see `ng64_machine::stack`. */
        __busy_data = .;
        *(.rodata.*)
    }
    .data : ALIGN(16) { *(.data .data.* .sdata .sdata.* .got) . = ALIGN(16); }

    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        *(.bss.*4RDPQ*)
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
        /* Used only until the guarded stack is ready. */
        . += 2048;
        __boot_stack_top = .;
        __heap_start = .;
    }

    /* How each function lays out its stack frame, for a debugger. It is not loaded. */
    .eh_frame 0 (INFO) : { *(.eh_frame) }

    /DISCARD/ : {
        *(.MIPS.options .MIPS.abiflags .reginfo .pdr .eh_frame_hdr)
        /* GDB misreads the addresses in this index, and finds its way without it. */
        *(.debug_aranges)
    }
}
