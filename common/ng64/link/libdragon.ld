/* The layout of a program on libdragon. The symbols that start with __ are those its code asks for. */

ENTRY(_start)

PHDRS {
    program PT_LOAD;
    thread_local PT_TLS;
}

/* ng64-machine owns the exception vectors, and passes interrupts on to libdragon. */
ng64_interrupt = inthandler;

SECTIONS {
    /DISCARD/ : { *(.intvectors) }

    /* The first kilobyte of RAM is the exception vectors'. */
    . = 0x80000400;

    .text : {
        __text_start = .;
        __libdragon_text_start = .;
        *(.boot)
        INCLUDE ng64-hot.ld
        *(.text .text.*)
        KEEP(*(keep.text.*))
        INCLUDE ng64-detours.ld
        __text_end = .;
    } :program

    .rodata : ALIGN(16) {
        *(.rodata .rodata.[!c]* .rdata)
        KEEP(*(keep.rodata.*))
        /* The float constants: see `ng64_machine::stack`. */
        __busy_data = .;
        *(.rodata.*)
        . = ALIGN(4);
        __tdata_align = .;
        LONG(ALIGNOF(.tdata))

        /* libdragon's entry point would run C's constructors before there is a fault screen, and
           knows only one of the two ways to list them. It gets an empty list, and boot.rs this one. */
        __CTOR_LIST__ = .;
        __CTOR_END__ = .;
        __EH_FRAME_BEGIN__ = .;
        LONG(0)
    }
    .constructors : ALIGN(4) {
        ng64_constructors_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.ctors.*) SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.ctors .init_array))
        ng64_constructors_end = .;
    }

    .data : ALIGN(16) {
        __data_start = .;
        *(.data .data.* .got)
        KEEP(*(keep.data.*))
    }

    .tdata : ALIGN(8) {
        __tls_base = .;
        __tdata_start = .;
        *(.tdata .tdata.*)
        __tdata_end = .;
    } :program :thread_local
    .tbss : {
        __tbss_start = .;
        *(.tbss .tbss.*)
        . = ALIGN(8);
        __tbss_end = .;
        __tls_end = .;
    } :program :thread_local

    /* C reaches its small variables through $gp, so they must all lie within 64 KiB. They start
       after the main thread's .tbss, for which the linker leaves no room by itself. */
    .sdata ALIGN(__tls_end, 16) : {
        _gp = . + 0x8000;
        *(.sdata .sdata.* .lit8 .lit4)
        . = ALIGN(16);
        __data_end = .;
        __rom_end = .;
    } :program

    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        *(.sbss .sbss.* .scommon)
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        __th_tdata_copy = .;
        . += SIZEOF(.tdata);
        . = ALIGN(16);
        __bss_end = .;
        __heap_start = .;
        end = .;
    }

    /* How each function lays out its stack frame, for a debugger. It is not loaded. */
    .eh_frame 0 (INFO) : { *(.eh_frame) }

    /DISCARD/ : {
        *(.MIPS.options .MIPS.abiflags .reginfo .pdr .eh_frame_hdr)
        /* GDB misreads the addresses in this index, and finds its way without it. */
        *(.debug_aranges)
    }
}
