#import <AppKit/AppKit.h>
#include <stdint.h>
#include "_cgo_export.h"

static void reportTheme(void) {
	CFPreferencesAppSynchronize(kCFPreferencesAnyApplication); // or the value from before a change may be cached
	NSString *style = [[NSUserDefaults standardUserDefaults] stringForKey:@"AppleInterfaceStyle"];
	puzzleboxThemeChanged([style isEqualToString:@"Dark"]);
}

// puzzlebox_watch_theme reports the theme at once, and again whenever it changes. Any thread may call it.
void puzzlebox_watch_theme(void) {
	@autoreleasepool {
		reportTheme();
	}
	dispatch_async(dispatch_get_main_queue(), ^{
		[[NSDistributedNotificationCenter defaultCenter] addObserverForName:@"AppleInterfaceThemeChangedNotification"
		                                                             object:nil
		                                                              queue:nil
		                                                         usingBlock:^(NSNotification *notification) {
			reportTheme();
		}];
	});
}

// Quit, in the menu or the Dock, and logging out all end the process with no word
// to the window. Closing it first, which waits for the host, saves everything.
static void closeBeforeQuitting(NSView *view) {
	[[NSNotificationCenter defaultCenter] addObserverForName:NSApplicationWillTerminateNotification
	                                                  object:nil
	                                                   queue:nil
	                                              usingBlock:^(NSNotification *notification) {
		NSWindow *window = view.window;
		[window.delegate windowShouldClose:window];
	}];
}

static BOOL isLatinLetter(NSString *text) {
	return text.length == 1 && [text characterAtIndex:0] >= 'a' && [text characterAtIndex:0] <= 'z';
}

// Gio names a key after charactersIgnoringModifiers, so shortcuts would fail on a layout with no Latin letters. Such a
// layout has Latin letters under Command. This names the key after that letter, and leaves what it types unchanged.
static NSEvent *withLatinName(NSEvent *event) {
	NSString *own = event.charactersIgnoringModifiers.lowercaseString;
	NSString *latin = [event charactersByApplyingModifiers:NSEventModifierFlagCommand].lowercaseString;
	if (own.length != 1 || isLatinLetter(own) || !isLatinLetter(latin)) {
		return event;
	}
	return [NSEvent keyEventWithType:event.type
	                        location:event.locationInWindow
	                   modifierFlags:event.modifierFlags
	                       timestamp:event.timestamp
	                    windowNumber:event.windowNumber
	                         context:nil
	                      characters:event.characters
	     charactersIgnoringModifiers:latin
	                       isARepeat:event.isARepeat
	                         keyCode:event.keyCode];
}

// puzzlebox_attach is called once, on the main thread.
void puzzlebox_attach(uintptr_t handle) {
	NSView *view = (__bridge NSView *)(void *)handle;
	closeBeforeQuitting(view);
	[NSEvent addLocalMonitorForEventsMatchingMask:NSEventMaskKeyDown | NSEventMaskKeyUp
	                                      handler:^NSEvent *(NSEvent *event) {
		return event.window == view.window ? withLatinName(event) : event;
	}];
}
